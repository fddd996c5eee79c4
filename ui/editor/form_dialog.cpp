#include "ui/editor/form_dialog.h"

#include <QDialogButtonBox>

namespace gridwright {

FormDialog::FormDialog(const QString& title, QWidget* parent) : QDialog(parent), m_form(new QFormLayout(this))
{
    setWindowTitle(title);
    setMinimumWidth(280);
}

bool FormDialog::ask()
{
    auto* buttons = addField({}, new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return exec() == Accepted;
}

} // namespace gridwright
