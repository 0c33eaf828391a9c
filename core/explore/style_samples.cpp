#include "core/explore/style_samples.h"

#include "core/explore/selection.h"
#include "core/statistics/summaries.h"

#include <algorithm>
#include <map>

namespace ductus {
namespace {

constexpr int least_sample_words = 20;
constexpr int steady_document_words = 200;
constexpr int least_pool_words = 1000;
constexpr int most_pools_each = 10;
constexpr int least_style_samples = 3;
/// More points than this hide one another.
constexpr int most_legible_samples = 1000;

/// Where room is short, unassigned documents and reference writers give way. Questioned texts and candidates never do.
class Sampler {
public:
    Sampler(WordTable& table, std::span<const Document> documents, std::span<const int> words, SampleLimits limits)
        : table_(table), documents_(documents), words_(words), limits_(limits) {
        for (int i = 0; i < int(documents.size()); ++i) {
            const Role role = documents[i].role;
            if (is_undisputed(role) && words[i] > 0)
                writings_[source_of(documents[i])].push_back(i);
            if (words[i] >= least_sample_words)
                (is_undisputed(role) ? attributed_ : role == Role::Questioned ? questioned_ : unassigned_).push_back(i);
        }
    }

    SampleMembers fill(SamplePooling pooling) {
        const int legible = std::min(limits_.all, most_legible_samples);
        const int reserved = int(questioned_.size()) + std::min(int(unassigned_.size()), limits_.unassigned);
        const std::vector<QString> slight = candidates_with_only_short_texts();
        const bool all_fit =
            std::ssize(attributed_) + std::ssize(slight) <= std::min(limits_.fitted, legible - reserved);
        const bool pools =
            !writings_.empty() &&
            (pooling == SamplePooling::Always || (pooling == SamplePooling::Automatic && (!all_fit || mostly_short())));
        if (pools) {
            add_pools(std::min(limits_.fitted, limits_.all - reserved));
        } else {
            add_documents(attributed_);
            add_slight_candidates(slight, pooling);
        }
        table_.fitted = int(members_.size());
        const bool fits_all = table_.fitted < least_style_samples;
        add_documents(questioned_);
        const int room =
            std::min(pooling == SamplePooling::Never ? limits_.all : legible, fits_all ? limits_.fitted : limits_.all) -
            int(members_.size());
        add_unassigned(std::max(pools ? std::min(room, limits_.unassigned) : room, 0));
        if (fits_all)
            table_.fitted = int(members_.size());
        note_short_documents(pools);
        require_drawable();
        return std::move(members_);
    }

private:
    static QString source_of(const Document& document) {
        return is_undisputed(document.role) && !document.author.isEmpty() ? document.author
                                                                          : role_set_label(document.role);
    }

    bool mostly_short() const {
        const auto steady =
            std::ranges::count_if(attributed_, [this](int i) { return words_[i] >= steady_document_words; });
        // Pooling a handful of short texts would leave nothing to draw.
        return 2 * steady < std::ranges::count_if(documents_, is_undisputed, &Document::role) &&
               std::ssize(writings_) >= least_style_samples;
    }

    bool is_candidate(std::span<const int> own) const {
        return std::ranges::any_of(own, [this](int i) { return documents_[i].role == Role::Known; });
    }

    std::vector<QString> candidates_with_only_short_texts() const {
        std::vector<QString> names;
        for (const auto& [writer, own] : writings_)
            if (is_candidate(own) && std::ranges::all_of(own, [this](int i) { return words_[i] < least_sample_words; }))
                names.push_back(writer);
        return names;
    }

    void add_sample(QString label, std::vector<int> members) {
        const Document& first = documents_[members.front()];
        StyleSample sample{std::move(label), source_of(first), first.role};
        for (const int member : members) {
            sample.documents << documents_[member].id;
            sample.words += words_[member];
        }
        table_.samples.push_back(std::move(sample));
        members_.push_back(std::move(members));
    }

    void add_documents(std::span<const int> documents) {
        for (const int document : documents)
            add_sample(documents_[document].id, {document});
    }

    void add_slight_candidates(std::span<const QString> names, SamplePooling pooling) {
        for (const QString& name : names) {
            if (pooling == SamplePooling::Never) {
                table_.notes << Tr::tr("The texts of %1 are all too short to draw unless they are pooled.").arg(name);
            } else {
                add_sample(name, writings_.at(name));
                table_.notes << Tr::tr("The texts of %1 are all short, and are pooled.").arg(name);
            }
        }
    }

    void add_unassigned(int room) {
        if (std::ssize(unassigned_) > room) {
            table_.notes
                << Tr::tr("Unassigned documents drawn, evenly chosen: %L1 of %L2.").arg(room).arg(unassigned_.size());
            thin_evenly(unassigned_, room);
        }
        add_documents(unassigned_);
    }

    /// Every candidate, and the reference writers for whom `room` then suffices.
    QStringList writers_to_pool(int room) {
        QStringList writers;
        std::vector<QString> others;
        for (const auto& [writer, own] : writings_)
            is_candidate(own) ? writers.push_back(writer) : others.push_back(writer);
        if (const qint64 left = std::max<qint64>(room - writers.size(), 0); std::ssize(others) > left) {
            table_.notes << Tr::tr("Reference writers drawn, evenly chosen: %L1 of %L2.").arg(left).arg(others.size());
            thin_evenly(others, left);
        }
        std::ranges::move(others, std::back_inserter(writers));
        writers.sort();
        return writers;
    }

    void add_pools(int room) {
        table_.notes << Tr::tr("Each writer's consecutive documents are pooled into samples.");
        const int each = std::clamp(room / int(writings_.size()), 1, most_pools_each);
        for (const QString& writer : writers_to_pool(room)) {
            const std::vector<int>& own = writings_.at(writer);
            qint64 total = 0;
            for (const int document : own)
                total += words_[document];
            const qint64 count = std::clamp<qint64>(total / least_pool_words, 1, each);
            SampleMembers pools(count);
            qint64 passed = 0;
            for (const int document : own) {
                pools[(passed + words_[document] / 2) * count / total].push_back(document);
                passed += words_[document];
            }
            std::erase(pools, std::vector<int>());
            for (std::size_t pool = 0; pool < pools.size(); ++pool)
                add_sample(pools.size() > 1 ? QString("%1 #%2").arg(writer, QString::number(pool + 1)) : writer,
                           std::move(pools[pool]));
        }
    }

    void note_short_documents(bool pools) {
        std::vector<bool> is_drawn(documents_.size());
        for (const std::vector<int>& members : members_)
            for (const int member : members)
                is_drawn[member] = true;
        TextSet questioned;
        int others = 0;
        for (std::size_t i = 0; i < documents_.size(); ++i) {
            if (words_[i] >= least_sample_words || is_drawn[i] || (pools && is_undisputed(documents_[i].role)))
                continue;
            if (documents_[i].role == Role::Questioned)
                questioned << selection_term(SelectBy::Document, documents_[i].id);
            else
                ++others;
        }
        if (!questioned.isEmpty())
            table_.notes << Tr::tr("Questioned texts of under %1 words are too short to place: %2.")
                                .arg(QString::number(least_sample_words), selection_label(questioned));
        if (others > 0)
            table_.notes
                << Tr::tr("Documents left out for having under %1 words: %L2.").arg(least_sample_words).arg(others);
    }

    void require_drawable() const {
        if (std::ssize(members_) < least_style_samples)
            throw Error(Tr::tr("At least three texts of %1 words or more are needed.").arg(least_sample_words));
        if (std::ssize(members_) > limits_.all || table_.fitted > limits_.fitted)
            throw Error(Tr::tr("There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool "
                               "them by writer.")
                            .arg(members_.size())
                            .arg(table_.fitted > limits_.fitted ? limits_.fitted : limits_.all));
    }

    WordTable& table_;
    std::span<const Document> documents_;
    std::span<const int> words_;
    SampleLimits limits_;
    std::map<QString, std::vector<int>> writings_;
    std::vector<int> attributed_;
    std::vector<int> questioned_;
    std::vector<int> unassigned_;
    SampleMembers members_;
};

} // namespace

SampleMembers choose_style_samples(WordTable& table, std::span<const Document> documents, std::span<const int> words,
                                   SamplePooling pooling, SampleLimits limits) {
    return Sampler(table, documents, words, limits).fill(pooling);
}

} // namespace ductus
