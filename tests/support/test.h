#pragma once

#include "core/base/error.h"

#include <QtTest>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

namespace ductus::testing {

using Suites = std::map<std::string, std::function<std::unique_ptr<QObject>()>>;

/// The test classes of this executable, by the stem of their file.
inline Suites& suites() {
    static Suites all;
    return all;
}

/// The message of the Error that `action` throws; empty if it throws none.
inline QString error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// A file of the source tree, wherever the test runs. The programs lie in build/PRESET/bin.
inline QString source_path(const QString& relative) {
    return qEnvironmentVariable("DUCTUS_SOURCE", QCoreApplication::applicationDirPath() + "/../../..") + '/' + relative;
}

} // namespace ductus::testing

/// Makes a Qt Test class runnable as `EXECUTABLE FILE_STEM [Qt Test arguments]`.
#define DUCTUS_TEST(Class)                                                                                             \
    const bool registered##Class =                                                                                     \
        ::ductus::testing::suites()                                                                                    \
            .emplace(std::filesystem::path(__FILE__).stem().string(), [] { return std::make_unique<Class>(); })        \
            .second;
