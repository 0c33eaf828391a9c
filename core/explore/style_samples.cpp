#include "core/explore/style_samples.h"

#include "core/explore/selection.h"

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

class Sampler {
public:
    Sampler(std::span<const Document> documents, std::span<const int> words) : documents_(documents), words_(words) {
        for (int i = 0; i < int(documents.size()); ++i) {
            if (is_undisputed(documents[i].role) && words[i] > 0)
                writings_[source_of(documents[i])].push_back(i);
            if (words[i] >= least_sample_words)
                (is_undisputed(documents[i].role) ? attributed_ : disputed_).push_back(i);
        }
    }

    SampleMembers fill(WordTable& table, SamplePooling pooling, SampleLimits limits) {
        const bool all_fit =
            std::ssize(attributed_) <= limits.fitted &&
            std::ssize(attributed_) + std::ssize(disputed_) <= std::min(limits.all, most_legible_samples);
        const bool pools =
            !writings_.empty() &&
            (pooling == SamplePooling::Always || (pooling == SamplePooling::Automatic && (!all_fit || mostly_short())));
        auto too_short = std::ssize(documents_) - std::ssize(attributed_) - std::ssize(disputed_);
        if (pools) {
            too_short =
                std::ranges::count_if(documents_, std::not_fn(is_undisputed), &Document::role) - std::ssize(disputed_);
            if (std::ssize(disputed_) > limits.beside_pools) {
                table.notes
                    << Tr::tr("The %L1 questioned or unassigned documents are left out: choose at most %L2 of them.")
                           .arg(disputed_.size())
                           .arg(limits.beside_pools);
                disputed_.clear();
            }
            add_pools(table, std::min(limits.fitted, limits.all - int(disputed_.size())));
        } else {
            add_documents(table, attributed_);
        }
        table.fitted = int(members_.size());
        add_documents(table, disputed_);
        if (table.fitted < least_style_samples)
            table.fitted = int(members_.size());
        if (too_short > 0)
            table.notes
                << Tr::tr("Documents left out for having under %1 words: %L2.").arg(least_sample_words).arg(too_short);
        if (std::ssize(members_) < least_style_samples)
            throw Error(Tr::tr("At least three texts of %1 words or more are needed.").arg(least_sample_words));
        if (std::ssize(members_) > limits.all || table.fitted > limits.fitted)
            throw Error(Tr::tr("There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool "
                               "them by writer.")
                            .arg(members_.size())
                            .arg(table.fitted > limits.fitted ? limits.fitted : limits.all));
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

    void add_sample(WordTable& table, QString label, std::vector<int> members) {
        const Document& first = documents_[members.front()];
        StyleSample sample{std::move(label), source_of(first), first.role};
        for (const int member : members) {
            sample.documents << documents_[member].id;
            sample.words += words_[member];
        }
        table.samples.push_back(std::move(sample));
        members_.push_back(std::move(members));
    }

    void add_documents(WordTable& table, std::span<const int> documents) {
        for (const int document : documents)
            add_sample(table, documents_[document].id, {document});
    }

    void add_pools(WordTable& table, int room) {
        const int each = std::clamp(room / int(writings_.size()), 1, most_pools_each);
        for (const auto& [writer, own] : writings_) {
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
                add_sample(table, pools.size() > 1 ? QString("%1 #%2").arg(writer, QString::number(pool + 1)) : writer,
                           std::move(pools[pool]));
        }
        table.notes.prepend(Tr::tr("Each writer's consecutive documents are pooled into samples."));
    }

    std::span<const Document> documents_;
    std::span<const int> words_;
    std::map<QString, std::vector<int>> writings_;
    std::vector<int> attributed_;
    std::vector<int> disputed_;
    SampleMembers members_;
};

} // namespace

SampleMembers choose_style_samples(WordTable& table, std::span<const Document> documents, std::span<const int> words,
                                   SamplePooling pooling, SampleLimits limits) {
    return Sampler(documents, words).fill(table, pooling, limits);
}

} // namespace ductus
