#include "core/methods/encoder/folder_files.h"

#include "core/methods/setting_files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {

FolderFiles::FolderFiles(const QString& path) : folder_(path) {
    if (!folder_.exists())
        throw Error(Tr::tr("There is no folder %1. The encoder is a folder on this computer that holds config.json, "
                           "model.safetensors and the tokenizer's files.")
                        .arg(path));
    enter_snapshot();
    enter_first_module();
}

void FolderFiles::enter_snapshot() {
    const QString branch = "refs/main";
    if (has(branch) && !has("config.json"))
        enter("snapshots/" + lines(branch).value(0).trimmed(), branch);
}

void FolderFiles::enter_first_module() {
    const QString list = "modules.json";
    if (!has(list))
        return;
    const QJsonValue module = QJsonDocument::fromJson(bytes(list)).array().at(0);
    if (!module["type"].isString())
        refuse(list, Tr::tr("It is not a JSON list of modules in UTF-8."));
    if (const QString type = module["type"].toString().section(u'.', -1); type != u"Transformer")
        refuse(list, Tr::tr("Its first module is \"%1\". Ductus reads only models that begin with a \"Transformer\".")
                         .arg(type.left(60)));
    if (const QString subfolder = module["path"].toString(); !subfolder.isEmpty())
        enter(subfolder, list);
}

void FolderFiles::enter(const QString& subfolder, const QString& source) {
    const bool inside = QDir::isRelativePath(subfolder) && !subfolder.split(u'/').contains("..");
    if (!inside || !QFileInfo(path(subfolder)).isDir())
        refuse(source,
               Tr::tr("It names the folder \"%1\", which the model's folder does not hold.").arg(subfolder.left(60)));
    folder_.setPath(path(subfolder));
}

bool FolderFiles::has(const QString& name) const {
    const QFileInfo info(path(name));
    if (info.isSymLink() && !info.exists())
        refuse(name, Tr::tr("It is a link to a file that is missing. To copy a folder out of the Hugging Face cache, "
                            "copy the files that its links lead to."));
    const QByteArray placeholder = "version https://git-lfs";
    QFile file(path(name));
    if (info.isFile() && file.open(QFile::ReadOnly) && file.read(placeholder.size()) == placeholder)
        refuse(name, Tr::tr("It is only Git's placeholder for a large file. Fetch the file with \"git lfs pull\"."));
    return info.isFile();
}

void FolderFiles::refuse(const QString& name, const QString& fault) const {
    throw Error(Tr::tr("Cannot use %1. %2").arg(path(name), fault));
}

QByteArray FolderFiles::bytes(const QString& name) const {
    constexpr int most_megabytes = 64;
    if (!has(name))
        refuse(name, Tr::tr("There is no such file."));
    try {
        return read_small_file(path(name), most_megabytes);
    } catch (const Error& error) {
        refuse(name, error.message());
    }
}

QJsonObject FolderFiles::json(const QString& name) const {
    const QJsonDocument document = QJsonDocument::fromJson(bytes(name));
    if (!document.isObject())
        refuse(name, Tr::tr("It is not a JSON object in UTF-8."));
    return document.object();
}

QStringList FolderFiles::lines(const QString& name) const {
    return parsed(name, decoded_lines);
}

} // namespace ductus
