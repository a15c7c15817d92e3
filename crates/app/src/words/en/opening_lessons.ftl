### Openings. Each stage's own words are in its file, in crates/app/src/lessons/stages.

lesson-chapter-openings = Openings
