#pragma once

#include "core/base/progress.h"

#include <memory>

namespace ductus {

/// An open case. Every function in this folder that takes one may block, so none may run on the GUI thread; several
/// threads may use one workspace at once. Each throws an Error, or Cancelled, and then leaves the case as it was.
class Workspace {
public:
    /// Never overwrites.
    static std::shared_ptr<Workspace> create(const QString& path);
    static std::shared_ptr<Workspace> open(const QString& path);
    ~Workspace();

    /// Absolute. The one call that is safe on the GUI thread.
    const QString& path() const;

    /// The case file and the loaded models; for this folder's own use.
    struct Store;
    Store& store() const { return *store_; }

private:
    explicit Workspace(std::unique_ptr<Store> store);
    std::unique_ptr<Store> store_;
};

} // namespace ductus
