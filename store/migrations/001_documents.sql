-- Keys and terms are indexed in memory when the file is opened, so a write touches one B-tree here.
CREATE TABLE documents (
    serial INTEGER PRIMARY KEY,
    key    TEXT NOT NULL,
    terms  BLOB NOT NULL,
    body   BLOB NOT NULL,
    extra  BLOB
) STRICT;

-- No serial above this one has been handed out.
CREATE TABLE counter (reserved INTEGER NOT NULL) STRICT;
INSERT INTO counter VALUES (0);
