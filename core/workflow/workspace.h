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
    enum class Access { ReadWrite, ReadOnly };
    /// A case that is write-protected, or lies in a folder that is, opens read-only whatever `access` asks.
    static std::shared_ptr<Workspace> open(const QString& path, Access access = Access::ReadWrite);
    ~Workspace();

    // These three are safe on the GUI thread.

    /// Absolute.
    const QString& path() const;
    /// If so, the file is not changed by a byte. Findings and reports are still made, but neither stored nor logged,
    /// and whatever else would change the case throws an Error.
    bool is_read_only() const;
    /// Says why the case cannot be changed and what to do about it. Empty if it can.
    QString why_read_only() const;

    /// The case file and the loaded models; for this folder's own use.
    struct Store;
    Store& store() const { return *store_; }

private:
    explicit Workspace(std::unique_ptr<Store> store);
    std::unique_ptr<Store> store_;
};

} // namespace ductus
