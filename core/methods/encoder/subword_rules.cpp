#include "core/methods/encoder/subword_rules.h"

#include "core/base/stored_layout.h"
#include "core/methods/encoder/character_map.h"

namespace ductus {

Archive SubwordRules::save() const {
    Archive archive;
    archive.put_value("options", options);
    archive.put_strings("vocabulary", vocabulary);
    static_assert(is_stored_as(Special{.first = 1, .last = 2, .unknown = 3}, 1, 2, 3));
    static_assert(is_stored_as(Added{.token = 1, .options = 2}, 1, 2U));
    static_assert(is_stored_as(Merge{.left = 1, .right = 2, .merged = 3}, 1, 2, 3));
    archive.put_value("special", special);
    archive.put("added", added);
    archive.put("merges", merges);
    if (has(Unigram)) {
        archive.put("scores", scores);
        archive.put("character_map", character_map);
    }
    return archive;
}

SubwordRules SubwordRules::load(const Archive& archive) {
    SubwordRules rules{archive.value<std::uint32_t>("options"), archive.strings("vocabulary"),
                       archive.value<Special>("special"), archive.get<Added>("added"), archive.get<Merge>("merges")};
    const auto is_token = [&](int token) { return token >= 0 && token < rules.vocabulary.size(); };
    Archive::require(std::ranges::all_of(archive.view<int>("special"), is_token), "special");
    Archive::require(std::ranges::all_of(archive.view<int>("merges"), is_token), "merges");
    Archive::require(std::ranges::all_of(rules.added, is_token, &Added::token), "added");
    if (rules.has(Unigram)) {
        rules.scores = archive.get<float>("scores", rules.vocabulary.size());
        rules.character_map = QByteArrayView(archive.view<char>("character_map")).toByteArray();
        Archive::require(CharacterMap(rules.character_map).is_sound(), "character_map");
    }
    return rules;
}

} // namespace ductus
