#include "core/workflow/store.h"

namespace ductus {

std::shared_ptr<Workspace> Workspace::create(const QString& path) {
    return std::shared_ptr<Workspace>(new Workspace(std::make_unique<Store>(Store{CaseFile::create(path)})));
}

std::shared_ptr<Workspace> Workspace::open(const QString& path) {
    return std::shared_ptr<Workspace>(new Workspace(std::make_unique<Store>(Store{CaseFile::open(path)})));
}

Workspace::Workspace(std::unique_ptr<Store> store) : store_(std::move(store)) {}

Workspace::~Workspace() = default;

const QString& Workspace::path() const {
    return store_->file->path();
}

} // namespace ductus
