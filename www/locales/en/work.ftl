## Documents and links that cannot be opened

saved-foreign = This is not work saved by Logit Lab. Nothing was changed.
saved-truncated = This saved work stops in the middle, so it can’t be opened. Copy or download it again.
saved-damaged = This saved work is damaged (at { $place }), so it can’t be opened. Nothing was changed.
saved-newer = This work was saved by a newer Logit Lab (format { $version }). Open it with the latest version of the page.
saved-too-large = This saved work is over the limit of { $megabytes } MB. Nothing was changed.
saved-too-many-points = This saved work is over the limit of { $limit } points. Nothing was changed.
link-truncated = This link was cut short, so its scene can’t be opened. Copy the whole link and try again.
link-damaged = This link is damaged, so its scene can’t be opened. Ask for it again.

## Saving

work-opened = Opened.
work-opened-undoably = Opened. Undo brings back what was here before.
work-storage-blocked = This browser isn’t letting the page save your work. To keep it, choose Share, then Save as a file.
work-storage-full = The browser’s storage is full, so your work isn’t being saved. To keep it, choose Share, then Save as a file.
work-stored-unreadable = Your last work can’t be opened: it is damaged. It is kept as it was, under Share → Earlier work.
work-stored-newer = Your last work was saved by a newer Logit Lab. It is kept as it was, under Share → Earlier work.
work-gone = That work is no longer in this browser.
work-recovered = Something went wrong, so the page restarted and restored your work.

## The Share dialog

share = Share
share-title = Share and export
share-close = Close
share-link = Link to this scene
share-copy = Copy
share-copied = Copied.
share-copy-by-hand = The text is selected. Copy it with Ctrl+C or ⌘C.
share-link-note = The whole scene is inside the link. Nothing is uploaded.
share-link-local = This page was opened on this computer, so the link works here only. For the class, save a copy of the page.
share-link-long = This link is long, and some chat and mail programs will cut it. A copy of the page is safer.
share-link-none = There is too much data for a link. Save a copy of the page instead.
share-qr = QR code of the link
share-qr-enlarge = Enlarge for the room
share-qr-shrink = Click or press Escape to go back
share-qr-none = Too much data for a QR code
share-controls = Controls that the link shows
share-embed = Embed in slides or a course site
share-embed-code = HTML to embed

share-keep = Keep
share-page = Save a copy of the page
share-page-note = One HTML file with this scene inside. It works offline.
share-recommended = Recommended
share-file = Save as a file
share-file-note = The scene alone. Drop it on the page to go on.

share-export = Export
share-points = Points (CSV)
share-steps = Step log (CSV)
share-steps-note = The log holds the latest { $limit } steps, or fewer where each takes long.
share-picture = Plot as a picture (PNG)
share-python = Python script
share-python-note = Repeats the training since the last edit (steps: { $steps }) and prints the same weights.
share-sklearn = The best fit, with scikit-learn

share-earlier = Earlier work
share-earlier-none = Nothing else is saved in this browser yet.
share-earlier-summary = points: { $points } · step { $step }
share-earlier-unreadable = This can’t be opened. Download it to keep it, or delete it.
share-earlier-download = Download
share-earlier-delete = Delete
