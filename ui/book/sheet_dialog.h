#pragma once

#include "ui/book/worksheet.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"

class QLabel;

namespace gridwright {

class Document;

/// A form for pages of boards, which shows the first page beside that of the key.
class SheetDialog : public FormDialog {
    Q_OBJECT
public:
    /// Makes up to `most` of the boards. It is safe on any thread.
    using Source = std::function<Result<std::vector<Entry>>(std::size_t most, const Progress&)>;

    virtual Worksheet sheet() const = 0;
    virtual Source source() const = 0;
    bool isForPrinter() const;

protected:
    SheetDialog(const QString& title, QWidget* parent);

    /// Adds the fields that come last. `asFiles` names the choice of not printing.
    void addPageFields(int perPage, const QString& asFiles);
    /// A sheet with the paper and the number of boards on a page that these fields ask for.
    Worksheet blankSheet(Task task) const;
    static Source boardsOf(const Document& document);
    /// A source of `count` boards that are made one after another from a seed.
    static Source
    randomBoards(std::size_t count, int seed,
                 std::function<Result<Entry>(std::size_t index, Random&, const Progress&)> make);
    void refreshPreview();

private:
    QLabel* m_preview;
    QSpinBox* m_perPage = nullptr;
    QComboBox* m_paper = nullptr;
    QComboBox* m_output = nullptr;
    BackgroundTask m_task;
};

} // namespace gridwright
