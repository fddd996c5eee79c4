#pragma once

#include <QDialog>
#include <QFormLayout>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QDialogButtonBox;
class QSpinBox;

namespace gridwright {

/// A dialog of labelled fields above OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(const QString& title, QWidget* parent);

    /// With no label, the field takes the whole row.
    template <class Field>
    Field* addField(const QString& label, Field* field)
    {
        label.isEmpty() ? m_form->addRow(field) : m_form->addRow(label, field);
        return field;
    }

    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QSpinBox* addNumber(const QString& label, int least, int most, int value);
    QCheckBox* addCheck(const QString& text, bool isChecked = false);
    QLineEdit* addText(const QString& label, const QString& text = {});
    /// Adds a field that starts with a random seed, and a button for another.
    QSpinBox* addSeed();

    /// Gives a field the value that it had when a dialog was last accepted with it under this key.
    template <class Field>
    Field* remember(const QString& key, Field* field)
    {
        rememberProperty(key, *field);
        return field;
    }

    /// Puts a picture left of the fields, where a low screen has room for it.
    template <class Picture>
    Picture* addBeside(Picture* picture)
    {
        m_beside->addWidget(picture);
        return picture;
    }

    /// Shows or hides a field together with its label.
    void showField(QWidget* field, bool isShown) { m_form->setRowVisible(field, isShown); }

    void allowOk(bool isAllowed);

    /// Runs the dialog, and returns true if it was accepted.
    bool ask();

Q_SIGNALS:
    /// A field has changed.
    void edited();

private:
    void rememberProperty(const QString& key, QWidget& field);

    QVBoxLayout* m_beside;
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

} // namespace gridwright
