#pragma once

#include "ui/paint/worksheet.h"
#include "ui/support/background_task.h"
#include "ui/widgets/dialogs/form_dialog.h"

class QLabel;

namespace gridwright {

class Document;

/// Asks for a worksheet, and shows its first page beside that of its key.
class WorksheetDialog : public FormDialog {
    Q_OBJECT

public:
    /// Makes up to `most` of the boards. It is safe on any thread.
    using Source = std::function<std::vector<Entry>(std::size_t most, const Progress&)>;

    WorksheetDialog(const Document& document, QWidget* parent);

    Worksheet sheet() const;
    Source source() const;
    bool isForPrinter() const;

private:
    bool isRandom() const;
    void refresh();

    const Document& m_document;
    Kind m_kind;
    QLabel* m_preview;
    QComboBox* m_task;
    QComboBox* m_source;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QComboBox* m_difficulty;
    QSpinBox* m_perPage;
    QComboBox* m_paper;
    QComboBox* m_output;
    BackgroundTask m_previewTask;
};

} // namespace gridwright
