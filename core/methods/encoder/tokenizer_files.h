#pragma once

#include "core/methods/encoder/folder_files.h"
#include "core/methods/encoder/subword_rules.h"

namespace ductus {

/// Reads tokenizer.json, or else vocab.txt, or vocab.json and merges.txt, or sentencepiece.bpe.model. No text is cut
/// into a special token such as "[SEP]". Throws an Error if the tokenizer is of another kind or has more than
/// `most_tokens` tokens.
SubwordRules read_tokenizer(const FolderFiles& files, int most_tokens);

} // namespace ductus
