#pragma once

#include "core/book/paper.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"
#include "ui/paint/pages.h"

class QDoubleSpinBox;
class QLabel;

namespace gridwright {

/// A form that has fields for the paper, and shows some of the pages that it would give.
class PagesDialog : public FormDialog {
    Q_OBJECT

protected:
    struct Preview {
        QList<QImage> pages;
        QString caption{};
    };

    PagesDialog(const QString& title, QWidget* parent);

    /// Adds a row for several fields, since a low screen has room for few rows.
    QBoxLayout* addRow(const QString& label);

    /// A4, or Letter where that is used.
    static Paper usualPaper();
    void addPaperFields(const Paper& paper, int perPage);
    Paper paper() const;
    int perPage() const;

    /// `make` runs on another thread. While it fails, the form cannot be accepted.
    void showPreview(std::function<Result<Preview>(const Progress&)> make);
    /// Says it below the preview.
    void showProblem(const Diagnostic& problem);
    static Result<Preview> previewOf(const Pages& pages, const QList<int>& shown,
                                     const QString& caption = {});

private:
    QDoubleSpinBox* addLength(QBoxLayout& row, const QString& title, const QString& name, double least,
                              double most, double value);
    void followPaperChoice();

    QLabel* m_preview;
    QLabel* m_caption;
    QComboBox* m_paper = nullptr;
    QDoubleSpinBox* m_width = nullptr;
    QDoubleSpinBox* m_height = nullptr;
    QDoubleSpinBox* m_margin = nullptr;
    QDoubleSpinBox* m_gutter = nullptr;
    QSpinBox* m_perPage = nullptr;
    BackgroundTask m_task;
};

} // namespace gridwright
