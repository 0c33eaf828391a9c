#pragma once

#include <QByteArrayView>
#include <QString>

#include <array>
#include <memory>

struct evp_md_ctx_st;

namespace ductus {

/// Incremental SHA-256. OpenSSL's, as it uses the processor's SHA instructions and Qt 6.4's does not.
class Sha256 {
public:
    Sha256();
    Sha256& add(QByteArrayView bytes);
    /// Adds the length and then the bytes, so that no two lists of fields hash alike.
    Sha256& add_field(QByteArrayView bytes);
    /// Ends the hash: 64 lower-case hexadecimal digits.
    QString finish();

private:
    void hash_pending();

    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
    /// A call to OpenSSL costs more than hashing a short field.
    std::array<char, 1024> pending_{};
    std::size_t pending_size_ = 0;
};

inline QString sha256(QByteArrayView bytes) {
    return Sha256().add(bytes).finish();
}

} // namespace ductus
