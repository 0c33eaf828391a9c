#pragma once

#include "core/ingest/mail/header_fields.h"

#include <QStringList>

namespace ductus {

struct MailParty {
    QString name;
    /// In lower case.
    QString address;
};

/// Those whom a field such as From lists. Throws an Error if it has too many groups.
std::vector<MailParty> parties_in(const QByteArray& value);
/// The addresses in all fields with these names, in lower case.
QStringList addresses_in(const HeaderFields& fields, std::initializer_list<QByteArrayView> names);
/// On one line, with its encoded words decoded.
QString header_text(const QByteArray& value);
/// ISO 8601 in UTC; empty if it is no date.
QString header_date(const QByteArray& value);

} // namespace ductus
