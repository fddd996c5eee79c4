#pragma once

#include <QScrollArea>

class QLabel;

namespace gridwright {

class Document;

/// The current board's title and notes, which scroll once they would take a third of the page. It shows only
/// if there are any.
class CaptionLabel : public QScrollArea {
    Q_OBJECT

public:
    CaptionLabel(const Document& document, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToText();

    QLabel* m_text;
};

} // namespace gridwright
