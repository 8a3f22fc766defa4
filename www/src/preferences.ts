// The language, the theme and progress in the lessons belong to the reader, not to the work, so links and files leave them out.

type Preference = "language" | "theme" | "notation" | "lessons" | "lessons-cleared" | "lessons-bookmark";

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`logit-lab:${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`logit-lab:${name}`, value);
  } catch {
    // Storage is blocked. The choice still holds until the page closes.
  }
}
