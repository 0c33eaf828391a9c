#pragma once

#include "core/base/document.h"

namespace ductus {

/// Follows the fields of a Word file. Each has an instruction, which is not shown, and then perhaps a result, which
/// is. Both may hold further fields.
class WordFields {
public:
    /// Throws an Error if fields are nested past the limit.
    void begin(const Document& document);
    /// Adds to the innermost field's instruction, unless its result has begun.
    void instruct(QStringView text);
    void separate();
    /// Excludes a result that Word composed, and writes the character of a symbol field. Returns the field's kind,
    /// such as "PAGE".
    QString end(Document& document);

    bool in_instruction() const { return instructions_ > 0; }
    /// Throws an Error if an instruction never ended, as it has swallowed the text after it.
    void finish() const;

private:
    struct Field {
        qsizetype start = 0;
        QString instruction;
        bool in_result = false;
    };

    std::vector<Field> open_;
    int instructions_ = 0;
};

/// Wording that the readers of all word processors' files share.
QString placeholder_reason();
QString generated_text_reason();
QString embedded_object_cause();

} // namespace ductus
