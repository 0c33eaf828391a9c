#include "core/base/new_file.h"

#include "core/base/error.h"

namespace ductus {

NewFile::NewFile(const QString& path) : file_(path) {
    const bool created = file_.open(QFile::WriteOnly | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    if (!created && file_.exists())
        throw Error(Tr::tr("\"%1\" exists already, and Ductus does not overwrite it. Choose another name.").arg(path));
    require(created);
}

NewFile::~NewFile() {
    if (!kept_)
        file_.remove();
}

void NewFile::write(QByteArrayView bytes) {
    require(file_.write(bytes.data(), bytes.size()) == bytes.size());
}

void NewFile::close() {
    file_.close();
    require(file_.error() == QFile::NoError);
}

void NewFile::keep() {
    close();
    kept_ = true;
}

void NewFile::require(bool done) const {
    if (!done)
        throw Error(Tr::tr("\"%1\" cannot be written: %2.").arg(file_.fileName(), file_.errorString()));
}

} // namespace ductus
