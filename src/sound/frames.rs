//! Arithmetic on runs of frames, four samples at a time. The profiles that the game is built with
//! do not vectorise loops.

use std::iter;

use wide::f32x4;

use super::StereoSample;
use super::sample::SampleBlock;

/// Adds a sound of one channel, as loud in each ear as `gains` says. The two are equally long.
pub fn add_mono(sum: &mut [StereoSample], mono: &[f32], gains: StereoSample) {
    let ((fours, rest), (mono_fours, mono_rest)) = (sum.as_chunks_mut::<4>(), mono.as_chunks());
    let both = load([gains, gains]);
    for ([a, b, c, d], &mono) in iter::zip(fours, mono_fours) {
        let mono = f32x4::new(mono);
        [*a, *b] = store(load([*a, *b]) + both * mono.unpack_lo(mono));
        [*c, *d] = store(load([*c, *d]) + both * mono.unpack_hi(mono));
    }
    for (frame, &sample) in iter::zip(rest, mono_rest) {
        *frame += gains * sample;
    }
}

/// Adds `other`, at a gain that moves evenly from `from` to `to`.
pub fn add_ramped(sum: &mut SampleBlock, other: &SampleBlock, from: f32, to: f32) {
    let slope = (to - from) / sum.len() as f32;
    let mut gains = f32x4::new([1.0, 1.0, 2.0, 2.0]) * splat(slope) + splat(from);
    for (sum, &other) in iter::zip(sum.as_chunks_mut().0, other.as_chunks().0) {
        *sum = store(load(*sum) + load(other) * gains);
        gains += splat(2.0 * slope);
    }
}

/// The size of the largest sample.
pub fn peak(block: &SampleBlock) -> f32 {
    let peaks = block.as_chunks().0.iter().fold(f32x4::ZERO, |peaks, &[a, b, c, d]| {
        peaks.fast_max(load([a, b]).abs().fast_max(load([c, d]).abs()))
    });
    peaks.to_array().into_iter().fold(0.0, f32::max)
}

/// `f32x4::splat` compiles to a loop at opt-level "s", which triples the synthesiser's time.
#[inline]
pub fn splat(value: f32) -> f32x4 {
    f32x4::new([value, value, value, value])
}

fn load([first, second]: [StereoSample; 2]) -> f32x4 {
    f32x4::new([first.left, first.right, second.left, second.right])
}

fn store(samples: f32x4) -> [StereoSample; 2] {
    let [a, b, c, d] = samples.to_array();
    [StereoSample { left: a, right: b }, StereoSample { left: c, right: d }]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::sample::{BLOCK_FRAMES, SILENT_BLOCK};

    #[test]
    fn a_mono_sound_of_any_length_reaches_each_ear_at_its_gain() {
        let gains = StereoSample { left: 0.5, right: 2.0 };
        for length in 0..10_u8 {
            let mono: Vec<f32> = (0..length).map(f32::from).collect();
            let mut sum = vec![StereoSample::mono(1.0); mono.len()];
            add_mono(&mut sum, &mono, gains);
            let expected = mono.iter().map(|&sample| StereoSample::mono(1.0) + gains * sample);
            assert_eq!(sum, expected.collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_ramp_reaches_its_gain_at_the_last_frame() {
        let (mut sum, frame) = (SILENT_BLOCK, StereoSample { left: 1.0, right: -2.0 });
        add_ramped(&mut sum, &[frame; BLOCK_FRAMES], 0.0, BLOCK_FRAMES as f32);
        assert_eq!(sum, std::array::from_fn(|index| frame * (index + 1) as f32));
    }

    #[test]
    fn a_peak_is_found_in_any_frame_and_either_ear() {
        for index in 0..BLOCK_FRAMES {
            for (left, right) in [(-2.0, 0.5), (0.5, 2.0)] {
                let mut block = [StereoSample::mono(1.0); BLOCK_FRAMES];
                block[index] = StereoSample { left, right };
                assert_eq!(peak(&block), 2.0, "{index}");
            }
        }
    }
}
