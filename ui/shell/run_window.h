#pragma once

#include <QString>

namespace ductus {

/// Makes the application, shows the window and returns the exit status. An empty `case_path` shows the welcome view.
int run_window(int& argc, char** argv, const QString& case_path);

} // namespace ductus
