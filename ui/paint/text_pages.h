#pragma once

#include "core/text/diagnostic.h"

#include <QImage>
#include <QTextCursor>
#include <QTextDocument>

namespace gridwright {

/// Text and pictures that flow over A4 pages. No text is ever read as markup. It is safe on a worker thread.
class TextPages {
public:
    /// It holds either a picture, or code under a title.
    struct Column {
        QString title{};
        QString code{};
        QImage picture{};
    };

    explicit TextPages(const QString& title);

    void addChapter(const QString& title, bool startsPage);
    // An empty text adds nothing.
    void addHeading(const QString& text);
    /// A label is set in bold before the text.
    void addParagraph(const QString& text, const QString& label = {});
    void addCode(const QString& text);
    /// Adds numbered lines around one that is marked, or the first lines if that is 0.
    void addListing(const QString& source, int markedLine);
    /// Sets columns side by side under a heading, and keeps all of that on one page.
    void addFigure(const QString& heading, const QList<Column>& columns);

    QByteArray pdf();

private:
    void startBlock(double spaceAbove, const QColor& background = Qt::transparent);

    void keepFiguresWhole();

    QString m_title;
    QTextDocument m_document;
    QTextCursor m_end{&m_document};
};

} // namespace gridwright
