#include "core/ingest/screening/copies.h"
#include "core/ingest/screening/screening.h"

#include <QHash>

#include <algorithm>

namespace ductus {
namespace {

class SpareCopies {
public:
    SpareCopies(std::vector<Document>& documents, const Wordings& wordings)
        : documents_(documents), wordings_(wordings), spare_(documents.size()), twins_(documents.size()) {
        for (const Document& document : documents)
            ++texts_left_[document.author];
    }

    /// Two writers' copies both stay, as one group, unless that would merge groups: one greeting could chain them all.
    void settle(int one, int other) {
        const auto fullness = [&](int text) { return std::pair(wordings_[text].size(), -text); };
        const int lesser = std::ranges::min(one, other, {}, fullness);
        const int fuller = one + other - lesser;
        const Document& copy = documents_[lesser];
        const Document& source = documents_[fuller];
        const bool one_writer = copy.author == source.author && copy.role == source.role;
        if (!one_writer && copy.group.isEmpty() && source.group.isEmpty()) {
            twins_.join(lesser, fuller);
        } else if (!spare_[lesser] && texts_left_[copy.author] > 1) {
            spare_[lesser] = true;
            --texts_left_[copy.author];
        }
    }

    void drop() {
        // Not translated: a group's name is data, and a result must not depend on the user's language.
        for (int text = 0; text < std::ssize(documents_); ++text)
            if (const int first = twins_.first_of(text); first != text)
                documents_[text].group = documents_[first].group = QStringLiteral("copies:%1").arg(first);
        std::vector<Document> kept;
        for (std::size_t text = 0; text < documents_.size(); ++text)
            if (!spare_[text])
                kept.push_back(std::move(documents_[text]));
        documents_ = std::move(kept);
    }

private:
    std::vector<Document>& documents_;
    const Wordings& wordings_;
    std::vector<bool> spare_;
    DocumentSets twins_;
    QHash<QString, int> texts_left_;
};

} // namespace

void drop_spare_copies(std::vector<Document>& documents, const Progress& progress) {
    std::ranges::sort(documents, {}, [](const Document& document) {
        return std::tie(document.role, document.author, document.date, document.text, document.group);
    });
    const Wordings wordings = read_wordings(documents, progress.part(0, 0.4));
    const Copies copies = find_copies(wordings, progress.part(0.4, 1));
    SpareCopies spare(documents, wordings);
    // Each exact copy is settled with the one before it, so that a writer's own copies meet.
    std::vector<int> latest = copies.original;
    for (int text = 0; text < std::ssize(documents); ++text) {
        const int before = std::exchange(latest[copies.original[text]], text);
        if (before != text && std::ssize(wordings[text]) >= least_words_of_a_copy)
            spare.settle(before, text);
    }
    for (const Overlap& overlap : copies.overlaps)
        if (overlap.is_near_duplicate())
            spare.settle(overlap.part, overlap.whole);
    spare.drop();
}

} // namespace ductus
