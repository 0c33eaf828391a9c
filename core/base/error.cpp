#include "core/base/error.h"

#include <new>

namespace ductus {

Outcome attempt(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const Cancelled&) {
        return {Outcome::Status::Cancelled, Tr::tr("Cancelled.")};
    } catch (const Error& error) {
        return {Outcome::Status::Failed, error.message()};
    } catch (const std::bad_alloc&) {
        return {Outcome::Status::Failed, Tr::tr("There is not enough memory for this.")};
    } catch (const std::exception& error) {
        return {Outcome::Status::Failed, Tr::tr("Internal error: %1").arg(QString::fromUtf8(error.what()))};
    }
}

} // namespace ductus
