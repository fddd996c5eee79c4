#pragma once

#include "ui/book/pages_dialog.h"
#include "ui/book/worksheet.h"

namespace gridwright {

class Document;

/// Asks for numbered variants of a task.
class WorksheetDialog : public PagesDialog {
    Q_OBJECT

public:
    /// Makes up to `most` of the boards. It is safe on any thread.
    using Source = std::function<Result<std::vector<Entry>>(std::size_t most, const Progress&)>;

    WorksheetDialog(const Document& document, QWidget* parent);

    Worksheet sheet() const;
    Source source() const;
    bool isForPrinter() const;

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
    QComboBox* m_output = nullptr;
};

} // namespace gridwright
