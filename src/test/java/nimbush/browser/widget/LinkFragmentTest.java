package nimbush.browser.widget;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URLDecoder;
import java.net.URLEncoder;
import nimbush.fuzz.Typist;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkFragmentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            expr=5%2F8%2                        @ expr=5%2F8
            expr=5%2F8%                         @ expr=5%2F8
            expr=1%E2%86                        @ expr=1
            expr=1%E2%86%9                      @ expr=1
            expr=5%2F                           @ expr=5%2F
            expr=1+%2B+                         @ expr=1+%2B+
            expr=%7B0%7C1                       @ expr=%7B0%7C1
            expr=5&vi                           @ expr=5&vi
            expr=5&                             @ expr=5&
            expr=hackenbush%28%220-1%3Ab+1-2%3  @ expr=hackenbush%28%220-1%3Ab%22)
            widget=play&expr=stalk("BR          @ widget=play&expr=stalk(%22BR%22)
            """)
    void aCutLinkSaysSoAndKeepsWhatItHolds(String fragment, String query) {
        assertEquals(query, LinkFragment.read(fragment).query());
        assertTrue(LinkFragment.read(fragment).damage().contains("damaged"));
    }

    @ParameterizedTest
    @CsvSource({"''", "attributes", "expr=", "expr=1&readonly", "expr=%7B0&view=line", "expr=%E2%86%91"})
    void otherLinksAreLeftAlone(String fragment) {
        assertEquals(new LinkFragment(fragment, ""), LinkFragment.read(fragment));
    }

    @Test
    void aWholeLinkIsNeverCalledDamagedAndNoCutLeavesHalfACharacter() {
        Typist typist = new Typist(1976, false);
        for (int i = 0; i < 100; i++) {
            String fragment = "expr=" + URLEncoder.encode(typist.expression(), UTF_8);
            assertEquals(new LinkFragment(fragment, ""), LinkFragment.read(fragment));
            for (int end = 0; end < fragment.length(); end++) {
                String kept = LinkFragment.read(fragment.substring(0, end)).query();
                assertFalse(URLDecoder.decode(kept, UTF_8).contains("\uFFFD"), kept);
            }
        }
    }
}
