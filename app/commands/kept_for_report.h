#pragma once

#include "app/invocation.h"
#include "core/presentation/tables/cells.h"

namespace ductus {

// What the commands share that put pins, comparisons and contrasts into the report.

/// Sets `words` of `item` from `option`. Without that option, it keeps those of the same item among `kept`.
template <class Item>
void take_stated_words(const Invocation& call, const QString& option, Item& item, QString Item::*words,
                       const std::vector<Item>& kept) {
    const auto earlier = std::ranges::find(kept, item.key(), &Item::key);
    item.*words = call.stated(option).value_or(earlier == kept.end() ? QString() : (*earlier).*words);
}

inline void require_save_for_remark(const Invocation& call) {
    if (call.has("remark") && !call.has("save"))
        throw UsageError(Tr::tr("A remark goes into the report, so it needs --save."));
}

/// One kind of request that the report holds.
template <class Request>
struct KeptKind {
    const char* json_name;
    QString heading;
    /// Takes the number as %1.
    QString no_such_number;
    std::vector<Request> (*list)(const Workspace&);
    void (*remove)(Workspace&, const Request&);
    QString (*title)(const Request&);
};

/// Removes the one that --remove numbers, and lists the rest.
template <class Request>
void run_kept(Invocation& call, const KeptKind<Request>& kind) {
    if (call.has("remove")) {
        const qint64 number = call.integer("remove", 1, std::numeric_limits<int>::max());
        const std::vector<Request> before = kind.list(call.workspace());
        if (number > std::ssize(before))
            throw Error(kind.no_such_number.arg(number));
        kind.remove(call.workspace(), before[number - 1]);
    }
    const std::vector<Request> kept = kind.list(call.workspace());
    call.out.json.member(kind.json_name, kept);
    DataTable table{{Tr::tr("Number"), kind.heading, Tr::tr("Remark")}};
    for (const Request& request : kept)
        table.rows.push_back({digits_cell(std::ssize(table.rows) + 1), kind.title(request), request.remark});
    call.out.table(std::move(table));
}

} // namespace ductus
