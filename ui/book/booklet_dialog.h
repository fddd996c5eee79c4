#pragma once

#include "ui/book/sheet_dialog.h"

namespace gridwright {

/// Asks for a booklet of plain mazes, with their solutions at the end.
class BookletDialog : public SheetDialog {
    Q_OBJECT
public:
    BookletDialog(const Document& document, QWidget* parent);

    Worksheet sheet() const override;
    Source source() const override;

private:
    enum class Boards { New, LikeThisOne, OfDocument };

    Boards boards() const;
    void offerSizes();
    void refresh();

    const Document& m_document;
    QLineEdit* m_heading;
    QComboBox* m_boards;
    QSpinBox* m_count;
    QSpinBox* m_firstWidth;
    QSpinBox* m_lastWidth;
    QComboBox* m_difficulty;
    QSpinBox* m_seed;
};

} // namespace gridwright
