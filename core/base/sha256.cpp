#include "core/base/sha256.h"

#include <QtEndian>
#include <openssl/evp.h>

#include <algorithm>
#include <utility>

namespace ductus {

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (!context_ || EVP_DigestInit_ex(context_.get(), algorithm, nullptr) != 1)
        throw std::runtime_error("OpenSSL offers no SHA-256");
}

Sha256& Sha256::add(QByteArrayView bytes) {
    const auto size = std::size_t(bytes.size());
    if (pending_size_ + size > pending_.size())
        hash_pending();
    if (size > pending_.size()) {
        EVP_DigestUpdate(context_.get(), bytes.data(), size);
    } else {
        std::copy_n(bytes.data(), size, pending_.data() + pending_size_);
        pending_size_ += size;
    }
    return *this;
}

void Sha256::hash_pending() {
    EVP_DigestUpdate(context_.get(), pending_.data(), std::exchange(pending_size_, 0));
}

Sha256& Sha256::add_field(QByteArrayView bytes) {
    const auto size = qToLittleEndian<quint64>(bytes.size());
    return add({reinterpret_cast<const char*>(&size), sizeof size}).add(bytes);
}

QString Sha256::finish() {
    hash_pending();
    QByteArray digest(32, Qt::Uninitialized);
    EVP_DigestFinal_ex(context_.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
    return QString::fromLatin1(digest.toHex());
}

} // namespace ductus
