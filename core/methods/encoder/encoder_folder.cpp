#include "core/methods/encoder/encoder_folder.h"

#include "core/base/safetensors.h"
#include "core/methods/encoder/tokenizer_files.h"

namespace ductus {
namespace {

constexpr auto encoder_config_file = "config.json";
constexpr auto encoder_weights_file = "model.safetensors";

EncoderShape configured_shape(const FolderFiles& files, const QJsonObject& config) {
    const QString type = config["model_type"].toString();
    if (type != u"bert" && type != u"roberta" && type != u"xlm-roberta")
        files.refuse(encoder_config_file, Tr::tr("Its model_type is \"%1\". Ductus reads only the architectures "
                                                 "\"bert\", \"roberta\" and \"xlm-roberta\".")
                                              .arg(type.left(60)));
    const QJsonObject usual{{"hidden_act", "gelu"}, {"position_embedding_type", "absolute"}, {"is_decoder", false}};
    for (const QString& key : usual.keys())
        if (config.contains(key) && config[key] != usual[key])
            files.refuse(encoder_config_file,
                         Tr::tr("Its %1 is \"%2\". Ductus reads only encoders where it is \"%3\".")
                             .arg(key, config[key].toVariant().toString().left(60), usual[key].toVariant().toString()));
    const EncoderShape shape{.vocabulary = config["vocab_size"].toInt(),
                             .positions = config["max_position_embeddings"].toInt(),
                             .width = config["hidden_size"].toInt(),
                             .inner = config["intermediate_size"].toInt(),
                             .heads = config["num_attention_heads"].toInt(),
                             .layers = config["num_hidden_layers"].toInt(),
                             .padding = type == u"bert" ? -1 : config["pad_token_id"].toInt(1),
                             .epsilon = float(config["layer_norm_eps"].toDouble(1e-12))};
    if (!shape.is_sound() || shape.layers == 0)
        files.refuse(encoder_config_file, Tr::tr("A size in it is missing, too large or at odds with another."));
    return shape;
}

void require_encoder_weights(const FolderFiles& files) {
    if (files.has(encoder_weights_file))
        return;
    if (const QString index = "model.safetensors.index.json"; files.has(index))
        files.refuse(index,
                     Tr::tr("The weights are divided among several files. Ductus reads only one model.safetensors."));
    files.refuse(encoder_weights_file, Tr::tr("There is no such file. Ductus reads no other form of weights, since "
                                              "a file such as pytorch_model.bin can run code."));
}

/// Unlike the other forms, a plain list still reads when it is cut short. Some encoders have a few rows to spare.
void require_whole_word_list(const FolderFiles& files, const EncoderFolder& folder) {
    if (const QString list = "vocab.txt";
        folder.tokenizer.vocabulary.size() < folder.weights.shape.vocabulary * 9 / 10 && !files.has("tokenizer.json") &&
        files.has(list))
        files.refuse(list, Tr::tr("It has too few tokens for the encoder, and may be incomplete."));
}

class EncoderTensors {
public:
    /// An encoder that was saved inside a larger model has "bert." or "roberta." before each name.
    EncoderTensors(const FolderFiles& files, const QJsonObject& config)
        : files_(files), file_(files.path(encoder_weights_file)), token_types_(config["type_vocab_size"].toInt(2)) {
        if (!file_.tensors().contains("embeddings.word_embeddings.weight"))
            prefix_ = config["model_type"].toString() == u"bert" ? "bert." : "roberta.";
    }

    QByteArray joined(const QString& block, const std::vector<EncoderShape::Part>& parts) const {
        QByteArray bytes;
        for (const EncoderShape::Part& part : parts) {
            const QString name = stored_name(prefix_ + block + part.name);
            std::vector<std::int64_t> shape{name.contains("token_type") ? std::max(token_types_, 1) : part.rows};
            if (part.columns > 0)
                shape.push_back(part.columns);
            const std::vector<float> values = file_.floats(name, shape);
            if (!std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e15F; }))
                files_.refuse(encoder_weights_file, Tr::tr("Its tensor \"%1\" is damaged.").arg(name));
            bytes.append(reinterpret_cast<const char*>(values.data()), part.size() * qsizetype(sizeof(float)));
        }
        bytes.squeeze();
        return bytes;
    }

private:
    /// Weights that came from TensorFlow keep its names for a layer norm's.
    QString stored_name(const QString& name) const {
        const QString old = QString(name).replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        return file_.tensors().contains(old) ? old : name;
    }

    const FolderFiles& files_;
    SafetensorsFile file_;
    int token_types_;
    QString prefix_;
};

} // namespace

EncoderFolder EncoderFolder::load(const Archive& archive) {
    EncoderFolder folder{SubwordRules::load(archive.archive("tokenizer")),
                         {archive.value<EncoderShape>("shape"), archive.archive("weights")}};
    const EncoderShape& shape = folder.weights.shape;
    Archive::require(shape.is_sound() && folder.tokenizer.vocabulary.size() <= shape.vocabulary, "shape");
    return folder;
}

EncoderFolder read_encoder_folder(const QString& path, int most_layers, const Progress& progress) {
    const FolderFiles files(path);
    const QJsonObject config = files.json(encoder_config_file);
    EncoderShape shape = configured_shape(files, config);
    if (most_layers > 0)
        shape.layers = std::min(shape.layers, most_layers);
    require_encoder_weights(files);
    EncoderFolder folder{read_tokenizer(files, shape.vocabulary), {shape, {}}};
    require_whole_word_list(files, folder);

    const EncoderTensors tensors(files, config);
    auto& arrays = folder.weights.arrays.entries;
    arrays[EncoderWeights::embeddings_name()] = tensors.joined("embeddings.", shape.embedding_parts());
    for (int layer = 0; layer < shape.layers; ++layer) {
        progress.report(double(layer) / shape.layers);
        arrays[EncoderWeights::layer_name(layer)] =
            tensors.joined(QString("encoder.layer.%1.").arg(layer), shape.layer_parts());
    }
    return folder;
}

} // namespace ductus
