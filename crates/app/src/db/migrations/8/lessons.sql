-- Stars go by what an exercise is, and no longer by its number.
ALTER TABLE lesson_stars RENAME TO numbered_stars;
DROP INDEX lesson_stars_by_learner;

CREATE TABLE lesson_stars (
    player TEXT REFERENCES players ON DELETE CASCADE,
    device TEXT,
    -- The id of a built-in stage, or '' for a teacher's.
    stage TEXT NOT NULL,
    -- A fingerprint of board and goal. Earlier stars in a teacher's file have its name as the stage, and here `#` and
    -- the number, until that file has been read.
    exercise TEXT NOT NULL,
    -- The best result; 0 until it is solved.
    stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
    -- Since it was last solved.
    has_missed INTEGER NOT NULL DEFAULT 0,
    furthest_hint INTEGER NOT NULL DEFAULT 0,
    CHECK ((player IS NULL) <> (device IS NULL)),
    UNIQUE (player, stage, exercise),
    UNIQUE (device, stage, exercise)
) STRICT;
CREATE INDEX lesson_stars_by_number ON lesson_stars (stage) WHERE exercise GLOB '#*';

-- The built-in exercises in the order that they had in formats 4 to 7.
WITH built_in (stage, fingerprints) AS (VALUES
    ('board', 'dd558a7eb3 79b1f482d8 39f6bbd51f e47c728f14 9b2678aafc b4e9f2a855'),
    ('rook', '9ae8e48514 8a039235f1 3808a3a8ec 6bb90e194c 9417551aea 38f5c76b23'),
    ('bishop', '3530e13953 41a548dc5d 7f6bfbbfbc 76bf7441d8 29544cb5c1 1a4553f00f'),
    ('queen', 'ec51240546 b7193e0b8c 2735845da4 60e185abe3 bcde045848 88c01c786a'),
    ('king', '736642b115 bf59e24ace a53d3617ad 1cb59759b4 e514751c22 f8352f1436'),
    ('knight', '188a860da7 fe927ca52b 3435c45a6b 4b3b88da60 dcc8927caf 00d569b4ba'),
    ('pawn', '4cad5ac330 29106f6e0d 93c74831fe 782a79e3b2 1aa920c005 d20dec74c5'),
    ('setup', '811514b5e7 2f7ffe6aa1 f39f6c4578 94327484ef e1d9d7633f 3d655cb733'),
    ('capturing', 'b0533fda16 d2e9e4bb89 f6bb128360 63ccd42964 e26ce8b1e0 13cb7d680e'),
    ('protecting', '884227d78b c7ecaed308 8f83e6ec30 bd0bf07a4a 0d7e284091 e27af757e6'),
    ('worth', '65899cb909 69520e7c58 917999bdd0 78a66b88a5 01d636f873 fb03d41a54'),
    ('check', '696475f488 802369f39a 0ff9e2a2d5 fd3d88e78c bf709c5571 d73c4bb061'),
    ('ways-out', 'db4eed564a 979081df55 6ac9cf1d7b 2c8d493d22 e4c8d63ff6 301f41a956'),
    ('mate-in-one', 'ce6785326d 038dae2e9f 94281ed70c 4b183e78c5 2b88f8c235 895e6f98cf'),
    ('castling', '6d01716010 475eb5f311 6532d0a87c b0bcf61815 a3c3457e32 39075cc2d6'),
    ('no-castling', 'bfae269e79 cd92a9f4a0 646642e5f3 17d18bf748 6bf2594492 19cfe91ca4'),
    ('en-passant', '0d8f2d9787 f80c13f463 2f04a2f555 51730b10b9 a7597101c9 95aed8a783'),
    ('promotion', '5c063ad782 b6586f885b b44b096243 9ce009f2e7 23686122b9 72007343a7'),
    ('stalemate', '23f2a74652 8b5e59f9f5 b7fa5b28ab 1e33bcb1e0 a64ff6adec c654781c49'),
    ('under-promotion', 'd30cf38d66 ed097c55c8 ca0b75711c e180472a7c f6dddb8ff3 fcfd672b2a'),
    ('draws', '0db4a2e303 689a39d24c 3253c97b0c 079484f05e 95ff8508ad 43baf64539 8a32cbe3eb'),
    ('notation', '02181a1189 a82b61d42b 60ad6ffd04 9780f9299b b684b9857d 9c56230fa5'),
    ('writing', 'ab65e1b5c1 06fbae716e 1e52469bf5 06a7ab6612 202958a0ea 1b7928d00b'),
    ('manners', '45889e79eb 48bb4fe192 7dd94ae572 1fc13a8a02 a5d932e90d 6a68297783'),
    ('phases', '73f8aa111e 4a311d20c2 ccbb12ba50 0dc17fcef2 a9335ce428 7672ee16bd'),
    ('opening', 'ed05ab0228 58183d25a9 6568dcf33a eb0b49c9f4 eadf2b8add abd071b718'),
    ('open-lines', '952752c8df 5e862afaef c5c4a75be2 176d1c983f dfedda95fc f050708170'),
    ('loose-pieces', '754fe5a2fd c81a5b1f61 ba17432845 a9a33417cd 81e0e0a54a b011adb4a6'),
    ('fork', 'a70f4f2b93 20a43f673c ca3c0c11e7 2411aeeae0 09f9efa7b4 3aa616fb14'),
    ('pin', '70ebf46314 fcbcdda69e b783585da6 58dba448d6 69d6b94b9b 6378f03b30'),
    ('skewer', '4fdc886717 426ecfd0c9 d4c6721821 fd46e95048 d5b23d8511 d2f4462e50'),
    ('mate-in-two', '44032209f7 2763cb3c60 d982da1a91 e23d80a4c3 66352cbec9 21abaffd4b'),
    ('pawn-race', '1f397bb46e 4aad9aea0d 8ea34df17a 68b7cf7800 f5917130a4 c5f6fcc44d'),
    ('small-games', '1ea2ee341c 30518c28d9 83c3af6f4d 34300ce6dd 04db32fe87 4b66fb3e1f'),
    ('queen-mate', 'c52348b999 c6953504e3 cbf44550ae 02c7004f13 5d650e2d7a 6a2774b4ea'),
    ('rook-mate', '95ebdc3a9a 5fccbcf460 ea6af8b413 f37676dec6 9f1ccd02c5 3f7a7a585c')
)
INSERT INTO lesson_stars (player, device, stage, exercise, stars)
SELECT player, device, stage, coalesce(nullif(substr(fingerprints, 11 * exercise - 10, 10), ''), '#' || exercise), stars
FROM numbered_stars LEFT JOIN built_in USING (stage);
DROP TABLE numbered_stars;

-- The latest sitting of each diploma's exam.
CREATE TABLE exams (
    player TEXT REFERENCES players ON DELETE CASCADE,
    device TEXT,
    diploma TEXT NOT NULL,
    -- These two choose the positions. The seed stays, and the sitting counts from 1.
    seed INTEGER NOT NULL,
    sitting INTEGER NOT NULL,
    -- A 1 for each right answer so far, and a 0 for each wrong one.
    answers TEXT NOT NULL,
    -- When a sitting first passed, in milliseconds since 1970.
    passed_at INTEGER,
    CHECK ((player IS NULL) <> (device IS NULL)),
    UNIQUE (player, diploma),
    UNIQUE (device, diploma)
) STRICT;
