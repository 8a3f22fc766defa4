// Where in the course the reader is, and its address: ?lesson=ID&scene=N.

import compiled from "../../generated/lessons.json";
import type { Lesson, Scene } from "./content.ts";

export const LESSONS = compiled as unknown as Lesson[];

export interface Place {
  lesson: Lesson;
  scene: Scene;
  /** Counted from 1, as in the address. */
  number: number;
}

/** Every scene of every lesson, in order. */
const PLACES: Place[] = LESSONS.flatMap((lesson) =>
  lesson.scenes.map((scene, i) => ({ lesson, scene, number: i + 1 })),
);

export const placesIn = (lesson: Lesson): Place[] => PLACES.filter((place) => place.lesson === lesson);

export const beside = (place: Place, by: 1 | -1): Place | undefined => PLACES[PLACES.indexOf(place) + by];

/** A scene that its lesson does not have stands for the first. */
export function placeAt(query: URLSearchParams): Place | undefined {
  const places = PLACES.filter(({ lesson }) => lesson.id === query.get("lesson"));
  return places[Number(query.get("scene")) - 1] ?? places[0];
}

/** The present address, with another scene in it or none. */
export function addressOf(place: Place | undefined): string {
  const address = new URL(location.href);
  address.searchParams.delete("lesson");
  address.searchParams.delete("scene");
  if (place) address.searchParams.set("lesson", place.lesson.id);
  if (place && place.number > 1) address.searchParams.set("scene", String(place.number));
  return place ? address.search : address.href;
}
