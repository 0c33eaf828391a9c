#include "core/ingest/mail/pff_item.h"

#include "core/base/error.h"
#include "core/ingest/import_limits.h"

#include <QFile>

namespace ductus {
namespace {

/// libpff returns 1 for done, 0 for absent and -1 for a fault.
bool pff_found(int status) {
    if (status < 0)
        throw Error(Tr::tr("It is damaged, or of a kind that libpff cannot read."));
    return status > 0;
}

/// The handle that `get` writes; null if there is none.
template <int (*Free)(intptr_t**, libpff_error_t**), class Get>
PffHandle pff_handle(const Get& get) {
    intptr_t* handle = nullptr;
    pff_found(get(&handle));
    return {handle, [](intptr_t* owned) { Free(&owned, nullptr); }};
}

template <class Get>
PffItem pff_item(const Get& get) {
    PffHandle item = pff_handle<libpff_item_free>(get);
    pff_found(item ? 1 : -1);
    return PffItem(std::move(item));
}

using PffSizeGetter = int (*)(intptr_t*, std::size_t*, libpff_error_t**);
using PffBytesGetter = int (*)(intptr_t*, std::uint8_t*, std::size_t, libpff_error_t**);

QByteArray pff_bytes(const PffHandle& owner, PffSizeGetter get_size, PffBytesGetter get) {
    std::size_t size = 0;
    if (!owner || !pff_found(get_size(owner.get(), &size, nullptr)) || size == 0)
        return {};
    import_limits::check_whole_file(qint64(size));
    QByteArray bytes(qsizetype(size), '\0');
    pff_found(get(owner.get(), reinterpret_cast<std::uint8_t*>(bytes.data()), size, nullptr));
    return bytes;
}

int pff_count(const PffHandle& owner, int (*get)(intptr_t*, int*, libpff_error_t**)) {
    int count = 0;
    pff_found(get(owner.get(), &count, nullptr));
    return count;
}

PffProperties pff_row(const PffHandle& item, int row) {
    return PffProperties(pff_handle<libpff_record_set_free>(
        [&](intptr_t** set) { return libpff_item_get_record_set_by_index(item.get(), row, set, nullptr); }));
}

} // namespace

PffHandle PffProperties::entry(std::uint32_t property) const {
    return pff_handle<libpff_record_entry_free>([&](intptr_t** entry) {
        return libpff_record_set_get_entry_by_type(set_->get(), property, 0, entry,
                                                   LIBPFF_ENTRY_VALUE_FLAG_MATCH_ANY_VALUE_TYPE, nullptr);
    });
}

OutlookValue PffProperties::operator()(int property) const {
    const PffHandle found = entry(property);
    std::uint32_t type = 0;
    if (!found || !pff_found(libpff_record_entry_get_value_type(found.get(), &type, nullptr)))
        return {};
    return {int(type), pff_bytes(found, libpff_record_entry_get_data_size, libpff_record_entry_get_data)};
}

std::uint32_t PffItem::identifier() const {
    std::uint32_t identifier = 0;
    pff_found(libpff_item_get_identifier(item_.get(), &identifier, nullptr));
    return identifier;
}

PffProperties PffItem::properties() const {
    return pff_row(item_, 0);
}

int PffItem::folder_count() const {
    return pff_count(item_, libpff_folder_get_number_of_sub_folders);
}

PffItem PffItem::folder(int index) const {
    return pff_item([&](intptr_t** item) { return libpff_folder_get_sub_folder(item_.get(), index, item, nullptr); });
}

int PffItem::message_count() const {
    return pff_count(item_, libpff_folder_get_number_of_sub_messages);
}

PffItem PffItem::message(int index) const {
    return pff_item([&](intptr_t** item) { return libpff_folder_get_sub_message(item_.get(), index, item, nullptr); });
}

std::vector<PffProperties> PffItem::recipients() const {
    if (!recipients_)
        recipients_ = pff_handle<libpff_item_free>(
            [&](intptr_t** table) { return libpff_message_get_recipients(item_.get(), table, nullptr); });
    const int count = recipients_ ? pff_count(recipients_, libpff_item_get_number_of_record_sets) : 0;
    std::vector<PffProperties> rows;
    rows.reserve(count);
    for (int row = 0; row < count; ++row)
        rows.push_back(pff_row(recipients_, row));
    return rows;
}

int PffItem::attachment_count() const {
    return pff_count(item_, libpff_message_get_number_of_attachments);
}

PffItem PffItem::attachment(int index) const {
    return pff_item([&](intptr_t** item) { return libpff_message_get_attachment(item_.get(), index, item, nullptr); });
}

PffItem PffItem::attached_message() const {
    return pff_item([&](intptr_t** item) { return libpff_attachment_get_item(item_.get(), item, nullptr); });
}

PffFile::PffFile(const QString& path)
    : file_(pff_handle<libpff_file_free>([](intptr_t** file) { return libpff_file_initialize(file, nullptr); })) {
    pff_found(libpff_file_open(file_.get(), QFile::encodeName(path).constData(), LIBPFF_OPEN_READ, nullptr));
}

PffItem PffFile::root_folder() const {
    return pff_item([&](intptr_t** item) { return libpff_file_get_root_folder(file_.get(), item, nullptr); });
}

} // namespace ductus
