#pragma once

#include "ui/book/sheet_dialog.h"

namespace gridwright {

/// Asks for numbered variants of a task.
class WorksheetDialog : public SheetDialog {
    Q_OBJECT
public:
    WorksheetDialog(const Document& document, QWidget* parent);

    Worksheet sheet() const override;
    Source source() const override;

private:
    bool isRandom() const;
    void refresh();

    const Document& m_document;
    QComboBox* m_task;
    QComboBox* m_source;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QComboBox* m_difficulty;
    QLineEdit* m_wording;
};

} // namespace gridwright
