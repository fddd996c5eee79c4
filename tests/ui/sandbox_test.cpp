#include "core/programs/sandbox.h"
#include "tests/support/run_tests.h"

using namespace gridwright;
using namespace gridwright::test;

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theProbeFindsEachLeakOfAProcessWithNoSandbox()
    {
        const Status probed = probeConfinement(false);
        QVERIFY(!probed);
        const std::string why = probed.error().message.english();
        QVERIFY2(why.contains("read a file") && why.contains("write a file")
                     && why.contains("use the network"),
                 why.c_str());
    }

    static void nothingRunsWithoutASandboxUntilTheUserAgrees()
    {
        QCOMPARE(Sandbox().check().has_value(), probeConfinement(true).has_value());
        QVERIFY(Sandbox{Sandbox::Consent::ToGoWithout}.check());
    }
};

int ui_sandbox_test(int argc, char** argv)
{
    return runTests<SandboxTest>(argc, argv);
}

#include "sandbox_test.moc"
