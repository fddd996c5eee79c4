#pragma once

#include <QDialog>
#include <QFormLayout>

class QDialogButtonBox;

namespace gridwright {

/// A dialog of labelled fields above OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    /// With no label, the field takes the whole row.
    template <class Field>
    Field* addField(const QString& label, Field* field)
    {
        label.isEmpty() ? m_form->addRow(field) : m_form->addRow(label, field);
        return field;
    }

    /// Left of the fields, where a low screen has room for it.
    template <class Picture>
    Picture* addBeside(Picture* picture)
    {
        m_beside->addWidget(picture);
        return picture;
    }

    /// With its label.
    void showField(QWidget* field, bool isShown) { m_form->setRowVisible(field, isShown); }

    void allowOk(bool isAllowed);

    /// Runs the dialog; true if it was accepted.
    bool ask();

private:
    QVBoxLayout* m_beside;
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

} // namespace gridwright
