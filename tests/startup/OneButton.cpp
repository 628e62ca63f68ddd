// The yardstick for start-up: what Qt itself costs, for a laptop-sized window with one word in it.
#include <QApplication>
#include <QPushButton>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QPushButton button(QStringLiteral("Play"));
    button.resize(1280, 720);
    button.show();
    return QApplication::exec();
}
