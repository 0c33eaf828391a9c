#pragma once

#include <QByteArray>

#include <vector>

namespace ductus {

/// A message cut into its header fields, undecoded, and its body. GMime makes several objects of every field that it
/// is shown, which takes longer than all the rest of an import; so it is shown only those that are needed.
class HeaderFields {
public:
    /// `message` must outlive this.
    explicit HeaderFields(QByteArrayView message);

    /// The value of the first field with this name, with its line breaks; empty if there is none.
    QByteArray value(QByteArrayView name) const;
    /// The values of all of them, with commas between.
    QByteArray list(QByteArrayView name) const;
    /// The body under its "Content-" fields: a MIME part.
    QByteArray content() const;
    QByteArrayView body() const { return body_; }
    /// What lies between the body's delimiter lines (RFC 2046, 5.1.1). Empty unless all of them are in order.
    std::vector<QByteArrayView> parts(QByteArrayView boundary) const;

private:
    std::vector<QByteArrayView> fields_;
    QByteArrayView body_;
};

/// Whether `line` begins with a field's name and its colon.
bool is_header_line(QByteArrayView line);

/// Where the line after the one at `at` begins; the end if there is none.
qsizetype line_after(QByteArrayView bytes, qsizetype at);

/// A file's bytes without the byte order mark and the blank lines that an editor may have put first. They are copied
/// only if the lines end in carriage returns alone, as on an old Mac; those become line feeds.
QByteArray mail_bytes(QByteArrayView bytes);

} // namespace ductus
