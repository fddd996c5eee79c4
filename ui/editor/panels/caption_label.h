#pragma once

#include <QLabel>

namespace gridwright {

class Document;

/// The current board's title and the start of its notes. It shows only if there are any.
class CaptionLabel : public QLabel {
    Q_OBJECT

public:
    CaptionLabel(const Document& document, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace gridwright
