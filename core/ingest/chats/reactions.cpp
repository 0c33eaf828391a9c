#include "core/ingest/chats/reactions.h"

#include "core/ingest/chats/chat.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Whether the words around a quotation are a phone's. The list is model-written, and matters only where the quoted
/// message is missing from the backup.
bool is_reaction_wording(const QString& words) {
    static const QRegularExpression wording(
        R"(^(?:Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted .+ to|Removed .+ from)$)"
        R"(|^(?:Gefällt|Mag|Liebt|Lachte|Lacht|Betonte?)\b|\b(?:gefällt(?: das| mir| nicht)*|geliked|gelacht|reagiert)"
        R"(|hervorgehoben|(?:Herz|Daumen|Fragezeichen|Ausrufezeichen).*(?:versehen|hinzugefügt|entfernt|markiert))$)"
        R"(|^(?:A (?:aimé|adoré|ri|réagi|souligné|ajouté une?|supprimé|retiré|mis en)|Aime|Adore|Rit|N.a(?:ime)? pas(?: aimé)?$)\b)"
        R"(|^(?:(?:No )?le (?:gust|encant|hizo gracia|hace gracia|sorprend)|Se ri[oó] de|Reaccionó|Destacó|Enfatizó|Exclamó|Dudó))"
        R"(|^(?:Entfernte|Reagierte|Reagoval|Odstran\w+|Odebrán|Milovaný|(?:ne)?líb\w+ se|Smál se|Zdůrazněno)\b)"
        R"(|^(?:Очень понравилось|Посмеял\w+ над|Отмечено|Поставлен вопрос на|Реакция)\b)"
        R"(|^Ha (?:aggiunto|messo|rimosso|reagito|riso|enfatizzato)\b)"
        R"(|^(?:(?:Não )?(?:curtiu|gostou)|Amou|Adorou|Riu|Reagiu|Enfatizou|Questionou)\b)"
        R"(|^(?:Vond|Vindt) .*(?:leuk|geweldig)$|^(?:Lachte om|Benadrukte|Reageerde)\b)"
        R"(|^(?:O?gilla(?:de|r)|Älska(?:de|r)|Skrattade|Likte|Elsket|Synte?s godt om|Tykkäsi|Polubion[oy]|Lubi)\b)"
        R"(|^(?:Не )?(?:нравится|понравилось|подобається)|\b(?:beğendi|sevdi)$|^(?:أعجب|أحب)|پسندید)"
        R"(|^(?:不?喜[欢歡]|[赞讚]了|喜爱|[惊驚][叹嘆]|疑[问問])|いいね|と応答|좋아함|공감)"
        R"(|^(?:\w+ ){0,3}[\p{So}\x{1F300}-\x{1FAFF}][^\s\w]*+(?: \w+){1,2}$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return words.contains(wording);
}

/// Whether a message is `quoted`, or begins with it where the phone has cut the quotation short.
bool is_among_texts(QString quoted, const std::vector<QString>& sorted_texts) {
    const qsizetype cut = quoted.endsWith(u'…') ? 1 : quoted.endsWith(u"...") ? 3 : 0;
    quoted = quoted.chopped(cut).trimmed();
    const auto found = std::ranges::lower_bound(sorted_texts, quoted);
    return !quoted.isEmpty() && found != sorted_texts.end() && (cut > 0 ? found->startsWith(quoted) : *found == quoted);
}

bool is_reaction(const QString& text, const std::vector<QString>& sorted_texts) {
    // Google Messages fences the emoji with invisible characters, and the quotation with hair spaces, in every
    // language.
    static const QRegularExpression fenced(R"([\x{200B}\x{200C}][^\p{L}\s\x{200B}\x{200C}]{1,16}[\x{200B}\x{200C}])");
    static const QRegularExpression to_attachment(
        R"(\A(?:Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted \S+ to|Removed an? [\w ]{1,20} from) )"
        R"(an? (?:image|photo|movie|video|attachment|sticker|audio message|contact|location)\z)");
    static const QRegularExpression quoting(
        R"re((?s)\A([^“”„«»「『"\n]{0,60}+)[“”„«»「『"](.+)[“”«»」』"]([^“”„«»」』"\n]{0,40}+)\z)re");
    static const QRegularExpression unseen(R"([\x{200B}\x{200E}\x{200F}\x{2066}-\x{2069}])");
    constexpr int most_words = 7;
    if ((text.contains(QChar(0x200A)) && text.contains(fenced)) || text.contains(to_attachment))
        return true;
    const QRegularExpressionMatch match = quoting.match(text);
    if (!match.hasMatch())
        return false;
    const QString words = QString(match.captured(1) + u' ' + match.captured(3)).remove(unseen).simplified();
    return words.count(u' ') < most_words &&
           (is_reaction_wording(words) || is_among_texts(match.captured(2).remove(unseen).trimmed(), sorted_texts));
}

} // namespace

void exclude_reactions(std::span<Document> messages, const Progress& progress) {
    std::vector<QString> texts;
    for (const Document& message : messages)
        texts.push_back(message.text.trimmed());
    std::ranges::sort(texts);
    for (Document& message : messages) {
        progress.check();
        if (is_reaction(message.text, texts))
            exclude_whole(message, Tr::tr("Quoted text"));
    }
}

} // namespace ductus
