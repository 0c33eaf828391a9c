// Gives the encoders' benchmarks what no command shows: tokens, vectors, profiles and the scores of pairs. It reads one
// JSON request from standard input and writes one answer.

#include "core/methods/encoder/activation_profiles.h"
#include "core/methods/encoder/tokenizer_files.h"
#include "core/methods/published/hybrid/training_windows.h"
#include "core/methods/registry.h"
#include "core/text/normalise.h"
#include "tests/support/text_vector.h"
#include "tests/support/tiny_encoder.h"

#include <QElapsedTimer>
#include <QStringDecoder>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <iostream>

using namespace ductus;
using Json = nlohmann::json;

namespace {

QString string_of(const Json& value) {
    // QString::fromStdString would drop a leading U+FEFF.
    const auto utf8 = value.get<std::string>();
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(utf8);
}

Json write_tiny_encoders(const Json& request) {
    for (const char* type : {"bert", "roberta", "xlm-roberta"})
        std::filesystem::copy(testing::TinyEncoders::shared(type).toStdString(),
                              std::filesystem::path(request.at("folder").get<std::string>()) / type);
    return {};
}

/// By the tokenizer as a model stores it.
Json cut_texts(const Json& request) {
    Json answer;
    std::clock_t start = std::clock();
    const auto note_time = [&](const char* step) {
        const std::clock_t before = std::exchange(start, std::clock());
        answer["seconds"][step] = double(start - before) / CLOCKS_PER_SEC;
    };
    const Archive stored = read_tokenizer(FolderFiles(string_of(request.at("folder"))), 1'000'000).save();
    note_time("read");
    const SubwordTokenizer tokenizer(SubwordRules::load(stored));
    note_time("load");
    std::vector<std::vector<int>> tokens;
    for (const Json& text : request.at("texts"))
        tokens.push_back(tokenizer.tokens(string_of(text)));
    note_time("cut");
    answer["tokens"] = tokens;
    return answer;
}

TextEncoder requested_encoder(const Json& request, std::optional<Pooling> pooling) {
    EncoderFolder folder = read_encoder_folder(string_of(request.at("folder")), request.value("layers", 0), {});
    if (request.value("rounded", false))
        folder.weights = folder.weights.rounded({});
    return {std::move(folder), pooling, "cpu"};
}

Json profile_texts(const Json& request) {
    std::vector<QString> texts;
    for (const Json& text : request.at("texts"))
        texts.push_back(normalise(string_of(text)));
    const Matrix profiles = activation_profiles(requested_encoder(request, {}), texts, {});
    const QByteArray bytes(reinterpret_cast<const char*>(profiles.values().data()),
                           qsizetype(profiles.values().size_bytes()));
    return bytes.toBase64().toStdString();
}

/// With no pooling, only the tokens.
Json encode_texts(const Json& request) {
    const Pooling pooling = request.value("pooling", "") == "cls" ? Pooling::FirstToken : Pooling::Mean;
    const TextEncoder encoder = requested_encoder(request, pooling);
    std::vector<QString> texts;
    Json answer;
    for (const Json& text : request.at("texts")) {
        texts.push_back(string_of(text));
        answer["sequences"].push_back(encoder.sequences(texts.back()));
    }
    if (!request.contains("pooling"))
        return answer;
    encoder.encode(std::span(texts).first(std::min<std::size_t>(texts.size(), 8)), {});
    QElapsedTimer timer;
    timer.start();
    const std::vector<std::vector<EncodedSequence>> encoded = encoder.encode(texts, {});
    answer["seconds"] = double(timer.nsecsElapsed()) / 1e9;
    answer["arithmetic"] = encoder.arithmetic().toStdString();
    for (const std::vector<EncodedSequence>& sequences : encoded)
        answer["vectors"].push_back(testing::text_vector(sequences));
    return answer;
}

/// Each run trains without some texts, and then compares each of those with each. The texts are read once for all.
Json compare_left_out_texts(const Json& request) {
    Settings given;
    for (const auto& setting : request.at("settings").items())
        given[QString::fromStdString(setting.key())] = string_of(setting.value());
    TrainingSet set{{}, request.at("writers"), 0, resolve_settings(find_method("hybrid").info().settings, given)};
    for (const Json& text : request.at("texts"))
        set.texts.push_back({normalise(string_of(text.at("text"))), text.at("writer"), text.at("group")});
    const TrainingWindows material(set, {});

    Json answers;
    for (const Json& run : request.at("runs")) {
        const std::vector<int> left_out = run.at("left_out");
        PairDesign design = material.design();
        if (run.at("parts") == "encoder")
            design.shape.style = 0;
        if (run.at("parts") == "features")
            design.shape.top = {};
        TrainingOptions options = material.options(left_out);
        options.seed = run.at("seed");
        const PairVerifier verifier(material.writers(left_out), set.candidates, design, options, {});

        std::deque<ReadText> texts;
        std::vector<WindowRun> passages;
        passages.reserve(left_out.size());
        for (const int text : left_out)
            passages.push_back(
                texts.emplace_back(material.reader(), set.texts[text].text, Progress(), material.known()).windows());
        const Portraits portraits = verifier.portray(passages, {});
        Json answer{{"epochs", verifier.epochs().size()}};
        for (const WindowRun passage : passages)
            answer["log_odds"].push_back(verifier.compare(passage, portraits, {}));
        answers.push_back(std::move(answer));
    }
    return answers;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Outcome outcome = attempt([] {
        const Json request = Json::parse(std::cin);
        const std::map<std::string, Json (*)(const Json&)> jobs{{"tiny", write_tiny_encoders},
                                                                {"tokens", cut_texts},
                                                                {"encode", encode_texts},
                                                                {"profiles", profile_texts},
                                                                {"pairs", compare_left_out_texts}};
        std::cout << jobs.at(request.at("job"))(request);
    });
    std::cerr << outcome.message.toStdString();
    return int(outcome.status != Outcome::Status::Done);
}
