#pragma once

#include <array>
#include <cstdint>

namespace ductus {

/// "Duct" in ASCII.
constexpr std::uint32_t case_application_id = 0x44756374;

/// Each row of these tables starts with its number, its hash and a name for messages, and the log records every change.
inline constexpr std::array sealed_tables{"details", "exhibits", "documents", "edits",
                                          "models",  "findings", "notes",     "checkpoints"};

/// The statements that make an empty case of format version 1. They never change: migrations.h lists what came later.
inline constexpr std::array first_case_schema{
    R"(CREATE TABLE log (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, time TEXT, action TEXT, details TEXT, changes TEXT) STRICT)",
    R"(CREATE TABLE details (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, title TEXT, reference TEXT, examiner TEXT, notes TEXT,
    created TEXT, primary_model TEXT) STRICT)",
    R"(CREATE TABLE chunks (
    number INTEGER PRIMARY KEY, blob INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT)",
    "CREATE INDEX chunks_by_blob ON chunks (blob)",
    R"(CREATE TABLE exhibits (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, path TEXT, format TEXT, size INTEGER, bytes_sha256 TEXT,
    imported TEXT, blob INTEGER) STRICT)",
    "CREATE INDEX exhibits_by_path ON exhibits (path)",
    "CREATE INDEX exhibits_by_bytes ON exhibits (bytes_sha256)",
    R"(CREATE TABLE documents (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, id TEXT NOT NULL UNIQUE,
    exhibit INTEGER NOT NULL REFERENCES exhibits DEFERRABLE INITIALLY DEFERRED, role TEXT, withdrawn INTEGER,
    words INTEGER, text_sha256 TEXT, exclusions TEXT, assumption TEXT, author TEXT, group_name TEXT, genre TEXT,
    date TEXT, claimed TEXT, title TEXT, sender TEXT, recipients TEXT, message_id TEXT, transcriber TEXT) STRICT)",
    "CREATE INDEX documents_by_exhibit ON documents (exhibit)",
    "CREATE INDEX documents_by_message ON documents (message_id) WHERE message_id <> ''",
    R"(CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, text TEXT NOT NULL) STRICT)",
    R"(CREATE TABLE edits (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, description TEXT, document INTEGER, edit INTEGER,
    earlier TEXT) STRICT)",
    R"(CREATE TABLE models (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, label TEXT NOT NULL UNIQUE, method TEXT, settings TEXT, seed TEXT,
    trained TEXT, environment TEXT, inputs_sha256 TEXT, weights_sha256 TEXT, blob INTEGER, parts TEXT,
    validation TEXT, origin TEXT, training_texts TEXT) STRICT)",
    R"(CREATE TABLE checkpoints (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, name TEXT, network TEXT NOT NULL UNIQUE, run TEXT, kept TEXT,
    state_sha256 TEXT, blob INTEGER, parts TEXT) STRICT)",
    R"(CREATE TABLE findings (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, document TEXT, kind TEXT, model TEXT, author TEXT, made TEXT,
    request TEXT, inputs_sha256 TEXT, result TEXT) STRICT)",
    "CREATE INDEX findings_by_inputs ON findings (inputs_sha256)",
    R"(CREATE TABLE notes (
    number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, body TEXT,
    UNIQUE (kind, name)) STRICT)",
};

} // namespace ductus
