#include "core/ingest/mail/header_values.h"

#include "core/base/error.h"
#include "core/ingest/dates.h"
#include "core/ingest/mail/gmime.h"

#include <QRegularExpression>

namespace ductus {
namespace {

constexpr int most_address_groups = 1000;
constexpr qsizetype longest_simple_addresses = 2000;

/// Spares GMime a list of the form `Ann Lee <ann@example.org>, bo@example.org`. False, with nothing added, for any
/// other.
bool append_simple_addresses(const QByteArray& value, QStringList& addresses) {
    static const QRegularExpression entry(
        R"(\G\s*(?:(?:"[^"\\]*"|[\w ]*+)\s*(<))?([\w+-]+(?:\.[\w+-]+)*+@[\w-]+(?:\.[\w-]+)++)(?(1)>)\s*(?:,|\z))");
    // "xn--" begins an international domain, which GMime spells out.
    if (value.size() > longest_simple_addresses || value.contains("--"))
        return false;
    const QString list = QString::fromLatin1(value);
    QStringList found;
    for (qsizetype at = 0; at < list.size();) {
        const QRegularExpressionMatch match = entry.match(list, at);
        if (!match.hasMatch())
            return false;
        found += match.captured(2).toLower();
        at = match.capturedEnd();
    }
    addresses += found;
    return true;
}

void append_parties(InternetAddressList* list, std::vector<MailParty>& parties) {
    for (int i = 0; i < internet_address_list_length(list); ++i) {
        InternetAddress* const address = internet_address_list_get_address(list, i);
        if (INTERNET_ADDRESS_IS_GROUP(address))
            append_parties(internet_address_group_get_members(INTERNET_ADDRESS_GROUP(address)), parties);
        else
            parties.push_back(
                {QString::fromUtf8(internet_address_get_name(address)),
                 QString::fromUtf8(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(address))).toLower()});
    }
}

/// Takes a string that GMime has allocated.
QString adopted_text(char* utf8) {
    const std::unique_ptr<char, decltype(&g_free)> owned(utf8, g_free);
    return QString::fromUtf8(utf8);
}

} // namespace

std::vector<MailParty> parties_in(const QByteArray& value) {
    start_gmime();
    // Each colon may open a group, which GMime parses by recursion.
    if (value.count(':') > most_address_groups)
        throw Error(Tr::tr("Its addresses form more than %1 groups.").arg(most_address_groups));
    std::vector<MailParty> parties;
    if (const Owned<InternetAddressList> list{internet_address_list_parse(nullptr, value)})
        append_parties(list.get(), parties);
    return parties;
}

QStringList addresses_in(const HeaderFields& fields, std::initializer_list<QByteArrayView> names) {
    QStringList addresses;
    for (const QByteArrayView name : names) {
        const QByteArray value = fields.list(name);
        if (append_simple_addresses(value, addresses))
            continue;
        for (const MailParty& party : parties_in(value))
            addresses += party.address;
    }
    return addresses;
}

QString header_text(const QByteArray& value) {
    start_gmime();
    return adopted_text(g_mime_utils_header_decode_text(nullptr, value.simplified())).simplified();
}

QString header_date(const QByteArray& value) {
    start_gmime();
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> moment(g_mime_utils_header_decode_date(value),
                                                                          g_date_time_unref);
    return moment ? iso_moment(g_date_time_to_unix(moment.get())) : QString();
}

} // namespace ductus
