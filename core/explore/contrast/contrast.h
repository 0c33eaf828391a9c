#pragma once

#include "core/explore/rarity.h"
#include "core/explore/variants/find_variants.h"

namespace ductus {

// The questioned writing beside several writers. It counts and sorts, and does not weigh.

inline constexpr std::size_t most_contrasted_people = 200;

/// The questioned documents, then those of the people, who all have an author, then the reference texts.
struct ContrastTexts {
    std::vector<Document> documents;
    std::size_t first_known = 0;
    std::size_t first_reference = 0;
};

/// The questioned writing, a person, or the reference texts where there is only one person.
struct ContrastSide {
    /// Of a person.
    QString name;
    Role role = Role::Known;
    int documents = 0;
    /// Its independent groups; of the reference texts, their writers.
    int groups = 0;
    qint64 words = 0;
    QStringList genres;
};

enum class RowSource { OwnSet, Coded, FoundSet, Habit, Phrase };

/// How a writer's use stands to the questioned use. Untested: their texts gave too little opportunity.
enum class Agreement { Untested, Agrees, Differs };

struct ContrastRow {
    struct Use {
        /// Of each form, or one number for a habit that is counted against words.
        std::vector<qint64> hits;
        Agreement agreement = Agreement::Untested;

        qint64 total() const;
    };

    QString label;
    RowSource source = RowSource::Habit;
    /// The source says which of these holds.
    HabitKind habit_kind = HabitKind::Spelling;
    VariantKind variant_kind = VariantKind::ShortForm;
    /// Finds just the hits that were counted.
    Search search;
    /// Of a variant set.
    QStringList forms;
    /// The numbers of the found forms that can be other words too.
    std::vector<int> doubtful_forms;
    /// It has words that no list calls function words.
    bool may_be_topic = false;
    /// For each side.
    std::vector<Use> uses;
    /// How far apart the writers are at least, in log odds, on average over their pairs. It is 0 if no pair is clearly
    /// apart, and then no writer is said to agree.
    double separation = 0;
    /// Of the habit, or of the form that the questioned writing uses most.
    std::optional<Rarity> rarity;

    bool is_choice() const { return !forms.isEmpty(); }
    /// The form that the questioned writing uses most.
    int questioned_form() const;
    /// Whether the questioned writing has a form or habit that no writer has. A form that no writer had the
    /// opportunity for is not one.
    bool is_unmatched() const;
    /// Phrases are found by being shared, so they could never count against anyone.
    bool is_telling() const { return separation > 0 && source != RowSource::Phrase; }
    /// The sides, from 1, that stand so to the questioned use.
    std::vector<int> sides_that(Agreement agreement) const;
};

/// Agreements are never added up: the sum would be an uncalibrated vote, which favours whoever has more known text.
struct Contrast {
    /// The questioned writing, then the people by name, then any reference texts.
    std::vector<ContrastSide> sides;
    /// The telling rows, the widest separation first. Then come the examiner's other rows, spellings that are too rare
    /// to judge, and phrases.
    std::vector<ContrastRow> rows;
    /// All the habits and sets that the rows were selected from.
    int examined = 0;
    int reference_writers = 0;

    std::ptrdiff_t telling_rows() const { return std::ranges::count_if(rows, &ContrastRow::is_telling); }
};

/// Throws an Error if the questioned writing has no words or too many, or if there are not two writers to tell apart.
Contrast contrast_writers(const ContrastTexts& texts, std::span<const VariantSet> own_sets, const Progress& progress);

/// Each document alone beside the `writers`, who have no questioned part and are counted once. The habits and their
/// forms are found in the writers' texts, so no document bears on another's contrast. Only telling rows are given.
/// There are no contrasts unless there are two writers to tell apart.
std::vector<Contrast> contrast_each(std::span<const Document> questioned, ContrastTexts writers,
                                    std::span<const VariantSet> own_sets, const Progress& progress);

} // namespace ductus
