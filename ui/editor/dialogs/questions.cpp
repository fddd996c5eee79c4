#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/paint/board_painter.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace gridwright {

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& answers)
{
    // Both parts go into the plain text, because an informative text may take a file's name for markup.
    QMessageBox box(QMessageBox::Question, "Gridwright", (question + "\n\n" + detail).trimmed(),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer,
                                 buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(buttons.constFirst());
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString askPicturePath(QWidget* parent, const QString& folder)
{
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    return QFileDialog::getOpenFileName(parent, Dialogs::tr("Choose a Picture"), folder,
                                        Dialogs::tr("Pictures (%1)").arg(patterns), nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

std::optional<int> askReading(QWidget* parent, const Theme& theme, std::array<const Board*, 2> readings)
{
    constexpr QSize pictureSize(220, 220);
    QDialog dialog(parent);
    const bool areMazes = kindOf(*readings[1]) == Kind::Maze;
    dialog.setWindowTitle(areMazes ? Dialogs::tr("Which Maze?") : Dialogs::tr("Maze or Sudoku?"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(new QLabel(Dialogs::tr("This text can be read in two ways. Which is meant?")));
    auto* choices = new QHBoxLayout;
    form->addRow(choices);

    std::optional<int> chosen;
    for (int index = 0; const Board* board : readings) {
        auto* button = new QToolButton;
        button->setText((areMazes ? QString("&%1. ").arg(index + 1) : "&")
                        + capitalised(toQString(describe(*board))));
        button->setIcon(
            QPixmap::fromImage(boardThumbnail(*board, theme, pictureSize, dialog.devicePixelRatioF())));
        button->setIconSize(pictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        QObject::connect(button, &QToolButton::clicked, &dialog, [&, own = index++] {
            chosen = own;
            dialog.accept();
        });
        choices->addWidget(button);
        // A tool button does not take Enter by itself, which would then cancel the dialog.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            new QShortcut(key, button, button, &QToolButton::click, Qt::WidgetShortcut);
    }
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(cancel, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(cancel);
    dialog.exec();
    return chosen;
}

std::optional<QString> askPathToWrite(QFileDialog& dialog)
{
    static const QRegularExpression extension(R"(\.([A-Za-z][A-Za-z0-9]+|[Ww])$)");
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    QString typed = dialog.selectedFiles().constFirst();
    if (typed.contains(extension) || QFileInfo::exists(typed))
        return typed;

    const QFileInfo file(typed + '.' + dialog.defaultSuffix());
    if (file.exists()
        && !ask(dialog.parentWidget(), Dialogs::tr("%1 exists already. Replace it?").arg(file.fileName()), {},
                {Dialogs::tr("&Replace")}))
        return std::nullopt;
    return file.filePath();
}

std::optional<QString> askPathToWrite(QWidget* parent, const QString& title, const QString& suggested)
{
    const QString suffix = QFileInfo(suggested).suffix();
    QFileDialog dialog(parent, title, {}, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggested);
    return askPathToWrite(dialog);
}

} // namespace gridwright
