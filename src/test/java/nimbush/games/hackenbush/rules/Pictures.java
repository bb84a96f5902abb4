package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import nimbush.rules.Colour;

/** Random pictures. Colours are drawn from a string of initials, so "bbr" makes blue twice as likely as red. */
public final class Pictures {
    private Pictures() {}

    /** Pictures of every build, with loops, parallel edges, feet, and edges that do not reach the ground. */
    public static Arbitrary<Picture> upTo(int mostEdges, String... palettes) {
        return Arbitraries.randomValue(random -> {
            int edges = mostEdges - random.nextInt(mostEdges + 1) * random.nextInt(2);
            String palette = palettes[random.nextInt(palettes.length)];
            List<Edge> all = new ArrayList<>(connected(edges, edges - random.nextInt(edges / 2 + 1), palette, random)
                    .edges());
            if (edges > 0 && random.nextInt(4) == 0) {
                int stray = random.nextInt(edges + 2) - 1;
                all.set(random.nextInt(edges), new Edge(stray, stray + random.nextInt(2), colour(palette, random)));
            }
            Collections.shuffle(all, random);
            return new Picture(all);
        });
    }

    /** A random tree on the joints, with further edges between any two vertices. */
    public static Picture connected(int edges, int joints, String palette, Random random) {
        List<Edge> all = new ArrayList<>();
        for (int joint = 1; joint <= joints; joint++) {
            all.add(new Edge(random.nextInt(joint), joint, colour(palette, random)));
        }
        while (all.size() < edges) {
            all.add(new Edge(random.nextInt(joints + 1), random.nextInt(joints + 1), colour(palette, random)));
        }
        return new Picture(all);
    }

    /** A tree in which each joint stands on one of the few before it. With a reach of 1 it is a stalk. */
    public static Picture tall(int edges, int reach, String palette, Random random) {
        List<Edge> all = new ArrayList<>();
        for (int joint = 1; joint <= edges; joint++) {
            all.add(new Edge(Math.max(joint - 1 - random.nextInt(reach), 0), joint, colour(palette, random)));
        }
        return new Picture(all);
    }

    private static Colour colour(String palette, Random random) {
        return switch (palette.charAt(random.nextInt(palette.length()))) {
            case 'b' -> Colour.BLUE;
            case 'r' -> Colour.RED;
            default -> Colour.GREEN;
        };
    }

    static Picture stalk(String text) {
        return StalkText.picture(text, note -> {});
    }
}
