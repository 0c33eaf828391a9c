#include "ui/pdf/render_report.h"

#include "ui/pdf/evidence_layout.h"
#include "ui/pdf/table_layout.h"
#include "ui/plots/plot_view.h"
#include "ui/plots/tones.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <future>

namespace ductus {
namespace {

/// A chart's pixel, in tenths of a point.
constexpr double chart_scale = 6.3;
constexpr double figure_gap = 200;

using ChartPictures = std::map<const Figure*, QPicture>;

double figure_width(const block::Figures& row) {
    const double count = double(row.figures.size());
    return (paper::width - (count - 1) * figure_gap) / count;
}

QSize chart_size(const block::Figures& row) {
    QSize size(int(figure_width(row) / chart_scale), 0);
    for (const Figure& figure : row.figures)
        size.setHeight(std::max(size.height(), natural_height(figure.chart, size.width())));
    return size;
}

// A blocking connection would deadlock when the GUI thread cancels this job and waits for it, so the worker polls.
QPicture record_on_gui_thread(const Chart& chart, QSize size, const Progress& progress) {
    progress.check();
    const auto task =
        std::make_shared<std::packaged_task<QPicture()>>([chart, size] { return record_chart(chart, size); });
    std::future<QPicture> picture = task->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (picture.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.check();
    return picture.get();
}

ChartPictures record_charts(const ComposedReport& report, const Progress& progress) {
    ChartPictures pictures;
    for (std::size_t i = 0; i < report.blocks.size(); ++i) {
        progress.report(double(i) / double(report.blocks.size()));
        if (const auto* row = std::get_if<block::Figures>(&report.blocks[i]))
            for (const Figure& figure : row->figures)
                pictures[&figure] = record_on_gui_thread(figure.chart, chart_size(*row), progress);
    }
    return pictures;
}

/// Sets each kind of block.
class BlockSetter {
public:
    BlockSetter(PageFlow& flow, const ChartPictures& pictures) : flow_(flow), pictures_(pictures) {}

    void set_all(const ComposedReport& report) {
        for (const block::Any& block : report.blocks) {
            std::visit([this](const auto& kind) { set(kind); }, block);
            flow_.skip(std::holds_alternative<block::Heading>(block) ? 50 : 90);
        }
    }

private:
    static SetText across(const QString& text, const TypeStyle& style, double inset = 0) {
        return {text, style, paper::left + inset, paper::width - 1.6 * inset};
    }

    void set(const block::Heading& heading) {
        using Level = block::Heading::Level;
        if (heading.starts_page)
            flow_.new_page();
        flow_.skip(heading.level == Level::Section ? 170 : 70);
        // Room for the start of what follows, so that no heading ends a page.
        flow_.reserve(1400);
        if (heading.level == Level::Title)
            flow_.place(across(heading.text, {print_font(220, true), colours::ink}), {.padding = 40});
        else if (heading.level == Level::Section)
            flow_.place(across(heading.text, {print_font(132, true), colours::accent}),
                        {.padding = 22, .rule_below = colours::accent});
        else
            flow_.place(across(heading.text, {print_font(102, true), colours::ink}));
    }

    void set(const block::Paragraph& paragraph) {
        using Kind = block::Paragraph::Kind;
        const auto box = [&](const TypeStyle& style, const QColor& edge) {
            flow_.place(across(paragraph.text, style, 130),
                        {.padding = 70, .fill = blend(colours::paper, edge, 0.1), .left_edge = edge});
        };
        if (paragraph.kind == Kind::Finding || paragraph.kind == Kind::Refusal)
            box({print_font(102, true), colours::ink},
                paragraph.kind == Kind::Finding ? colours::accent : colours::muted);
        else if (paragraph.kind == Kind::Caution)
            box(body_, colours::caution);
        else
            flow_.place(across(paragraph.text, paragraph.kind == Kind::Note ? note_ : body_));
    }

    void set_pair(const QString& label, const TypeStyle& label_style, const QString& text, double indent) {
        const std::array row{SetText(label, label_style, paper::left, indent - 40),
                             SetText(text, body_, paper::left + indent, paper::width - indent)};
        flow_.place(row, {.padding = 10});
    }

    void set(const block::Bullets& bullets) {
        for (const QString& item : bullets.items)
            set_pair(QStringLiteral("•"), body_, item, 130);
    }

    void set(const block::Facts& facts) {
        for (const auto& [label, value] : facts.pairs)
            if (!value.isEmpty())
                set_pair(label, {body_.font, colours::muted}, value, 1000);
    }

    void set(const DataTable& table) { place_table(flow_, table); }
    void set(const block::Evidence& evidence) { place_evidence(flow_, evidence); }

    void set(const block::Figures& row) {
        const double width = figure_width(row);
        const double height = chart_size(row).height() * chart_scale;
        const auto x_of = [width](std::size_t index) { return paper::left + double(index) * (width + figure_gap); };
        std::vector<SetText> titles;
        std::vector<SetText> captions;
        double text_height = 0;
        for (const Figure& figure : row.figures) {
            const double x = x_of(captions.size());
            captions.emplace_back(figure.caption, note_, x, width);
            titles.emplace_back(figure.title, TypeStyle{print_font(88, true), colours::ink}, x, width);
            text_height = std::max(text_height, titles.back().height() + captions.back().height());
        }
        const bool has_titles = !row.figures.front().title.isEmpty();
        flow_.skip(has_titles ? 70 : 0);
        flow_.reserve(text_height + height + 200);
        if (has_titles)
            flow_.place(titles, {.padding = 15});
        if (QPainter* painter = flow_.painter())
            for (std::size_t i = 0; i < row.figures.size(); ++i)
                play_chart(*painter, pictures_.at(&row.figures[i]), {x_of(i), flow_.y()}, chart_scale);
        flow_.advance(height);
        flow_.place(captions);
    }

    PageFlow& flow_;
    const ChartPictures& pictures_;
    TypeStyle body_{print_font(92), colours::ink};
    TypeStyle note_{print_font(78), colours::muted};
};

} // namespace

RenderedReport render_report(const ComposedReport& report, const Progress& progress) {
    const PrintLook print_look;
    const ChartPictures pictures = record_charts(report, progress.part(0, 0.3));
    PageFlow counting(nullptr, progress.part(0.3, 0.4));
    BlockSetter(counting, pictures).set_all(report);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPdfVersion(QPagedPaintDevice::PdfVersion_A1b);
    writer.setTitle(report.title);
    writer.setCreator(QStringLiteral("Ductus " DUCTUS_VERSION));
    writer.setResolution(paper::resolution);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    const PageFlow::Output output{writer, painter, report.reference, counting.page()};
    PageFlow printing(&output, progress.part(0.4, 1));
    BlockSetter(printing, pictures).set_all(report);
    painter.end();
    return {file.data(), counting.page()};
}

} // namespace ductus
