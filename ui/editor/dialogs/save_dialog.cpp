#include "ui/editor/dialogs/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace gridwright {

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
