//! What marking lists for the teacher, so that nothing is dropped unseen.

use crate::notice::notices;

notices! {
    pub enum Remark {
        NoCode = "remark-no-code" { source: String },
        Damaged = "remark-damaged" { source: String, excerpt: String },
        DamagedOf = "remark-damaged-of" { source: String, excerpt: String, student: String },
        Newer = "remark-newer" { source: String, excerpt: String },
        OtherSheet = "remark-other-sheet" { source: String, student: String },
        Repeated = "remark-repeated" { student: String, count: usize },
        SharedId = "remark-shared-id" { student: String, name: String, other: String },
        NotEnrolled = "remark-not-enrolled" { student: String },
        FitsAnother = "remark-fits-another" { student: String, other: String, questions: String },
    }
}
