#pragma once

#include "core/base/progress.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace ductus {

/// Walks XML within the limits on nesting and entities. Each step throws an Error, with the line, for bad XML.
class XmlWalk {
public:
    /// `bytes` must outlive the walk.
    XmlWalk(QByteArrayView bytes, const Progress& progress);

    /// Moves to the next token; false at the end.
    bool next();
    /// Moves to the next token inside the element that began at `depth`; false at that element's end.
    bool next_inside(int depth) { return next() && depth_ >= depth; }
    /// Moves to the next child of the element that began at `depth`.
    bool next_child(int depth);
    /// Both move to the end of the element that has just begun.
    void skip_element();
    QString element_text();

    bool starts(QStringView name) const { return reader_.isStartElement() && reader_.name() == name; }
    bool ends(QStringView name) const { return reader_.isEndElement() && reader_.name() == name; }
    bool starts_any(std::initializer_list<QStringView> names) const;
    /// By its local name; null if there is none.
    QString attribute(QStringView name) const;
    /// The elements that are open, the one that has just begun included.
    int depth() const { return depth_; }
    QXmlStreamReader& reader() { return reader_; }

private:
    QBuffer buffer_;
    QXmlStreamReader reader_;
    Progress progress_;
    int depth_ = 0;
};

} // namespace ductus
