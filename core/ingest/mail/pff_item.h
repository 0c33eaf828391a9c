#pragma once

#include "core/ingest/mail/outlook.h"

#include <libpff.h>

#include <memory>
#include <vector>

namespace ductus {

/// Frees one of libpff's handles, which all have one type.
using PffHandle = std::unique_ptr<intptr_t, void (*)(intptr_t*)>;

/// The properties of a message, or of one of its recipients, by their numbers in MS-OXPROPS. One that is missing is
/// empty.
class PffProperties {
public:
    explicit PffProperties(PffHandle set) : set_(std::make_shared<PffHandle>(std::move(set))) {}

    OutlookValue operator()(int property) const;
    QString text(int property, const QString& unlabelled_charset = {}) const {
        return outlook_text((*this)(property), unlabelled_charset);
    }

private:
    PffHandle entry(std::uint32_t property) const;

    std::shared_ptr<PffHandle> set_;
};

/// A folder, a message or an attachment of an open file, which it must not outlive. Each call throws an Error if the
/// file is damaged there.
class PffItem {
public:
    explicit PffItem(PffHandle item) : item_(std::move(item)) {}

    std::uint32_t identifier() const;
    PffProperties properties() const;
    int folder_count() const;
    PffItem folder(int index) const;
    int message_count() const;
    PffItem message(int index) const;

    std::vector<PffProperties> recipients() const;
    int attachment_count() const;
    PffItem attachment(int index) const;
    PffItem attached_message() const;

private:
    PffHandle item_;
    /// Owns what `recipients` returns.
    mutable PffHandle recipients_{nullptr, nullptr};
};

/// An Outlook PST or OST file, opened for reading.
class PffFile {
public:
    explicit PffFile(const QString& path);
    PffItem root_folder() const;

private:
    PffHandle file_;
};

} // namespace ductus
